pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

Page {
    id: root

    required property CalibrationModel calibration
    required property PlayerInput input
    required property Navigator navigator
    required property SettingsModel settings
    readonly property calibrationView view: calibration.view
    readonly property var keys: input.prompts
    readonly property bool measured: view.finished && view.problem === ""
    readonly property int counted: Math.max(0, Math.min(calibration.beats, Math.floor(calibration.beat + 1)))

    function leave(): void {
        calibration.stop();
        navigator.back();
    }

    title: qsTr("LAG CALIBRATION")
    dimmed: true
    backText: view.running ? qsTr("STOP") : qsTr("BACK")
    // While it runs, Enter and a pad's A are presses like any other.
    mainButton: view.running ? null : measured ? done : start

    onBackPressed: view.running ? calibration.stop() : leave()
    onMainButtonChanged: mainButton ? mainButton.forceActiveFocus() : card.forceActiveFocus()

    Panel {
        id: card

        anchors.centerIn: parent
        width: 880
        height: 440
        padding: 24
        transform: Entrance { fromY: 60 }

        Keys.onPressed: event => event.accepted = root.view.running && event.key !== Qt.Key_Escape

        Heading {
            width: parent.width
            height: 60
            horizontalAlignment: Text.AlignHCenter
            size: 56
            color: root.measured ? Theme.good : Theme.cream
            text: {
                if (root.view.running)
                    return root.calibration.beat < -0.5 ? qsTr("FIND THE BEAT…") : qsTr("KEEP GOING");
                if (root.view.finished)
                    return root.measured ? qsTr("YOUR LAG IS %1 MS").arg(root.view.lagMs) : qsTr("NO CLEAR RESULT");
                return qsTr("PRESS ON THE BEAT");
            }
        }
        Paragraph {
            y: 66
            width: parent.width
            height: 72
            horizontalAlignment: Text.AlignHCenter
            font.pixelSize: Theme.largeText
            text: {
                if (root.measured)
                    return qsTr("Saved: every swing now allows for it. %1 of %2 presses counted, half of them within %3 ms.").arg(root.view.counted).arg(root.view.pressesMs.length).arg(root.view.spreadMs);
                return root.view.problem || qsTr("Press %1 each time a ball is in the middle of the ring. It takes about 15 seconds, and finds how late your screen and controls are.").arg(root.keys.charge);
            }
        }
        BeatLane {
            visible: !root.view.finished
            y: 146
            width: parent.width
            calibration: root.calibration
        }
        PressChart {
            visible: root.view.finished
            y: 146
            width: parent.width
            view: root.view
        }
        Pips {
            visible: root.view.running
            anchors.horizontalCenter: parent.horizontalCenter
            y: 338
            count: root.counted
            total: root.calibration.beats
            size: 28
        }
        Setting {
            visible: !root.view.running
            y: 326
            hint: qsTr("Or by hand: more if good swings read LATE, less if EARLY.")

            Slider {
                anchors.fill: parent
                text: qsTr("LAG")
                from: root.settings.leastLagMs
                to: root.settings.mostLagMs
                value: root.settings.lagMs
                reading: qsTr("%1 MS").arg(value)
                onMoved: value => root.settings.lagMs = value
            }
        }
    }
    Row {
        visible: !root.view.running
        x: root.width - width - Theme.margin - 4
        y: root.height - height - 22
        spacing: 16

        Button {
            id: start

            anchors.verticalCenter: parent.verticalCenter
            width: 240
            main: !root.measured
            text: root.view.finished ? qsTr("MEASURE AGAIN") : qsTr("MEASURE")
            symbol: root.view.finished ? "reroll" : "play"
            onTriggered: root.calibration.start()
        }
        Button {
            id: done

            visible: root.measured
            width: 200
            main: true
            text: qsTr("DONE")
            symbol: "check"
            onTriggered: root.leave()
        }
    }
}
