pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Measures input lag from presses on a beat.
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

    rightActions: [
        Button {
            id: start

            visible: !root.view.running
            baseWidth: 240
            main: !root.measured
            text: root.view.finished ? qsTr("MEASURE AGAIN") : qsTr("MEASURE")
            symbol: root.view.finished ? "reroll" : "play"
            onTriggered: root.calibration.start()
        },
        Button {
            id: done

            visible: !root.view.running && root.measured
            baseWidth: 200
            main: true
            text: qsTr("DONE")
            symbol: "check"
            onTriggered: root.leave()
        }
    ]

    onBackPressed: view.running ? calibration.stop() : leave()
    onMainButtonChanged: mainButton ? mainButton.forceActiveFocus() : card.forceActiveFocus()

    Item {
        Layout.fillWidth: true
        Layout.fillHeight: true

        Panel {
            id: card

            anchors.centerIn: parent
            width: Math.min(parent.width, 880 * Theme.textScale)
            padding: 24
            spacing: 12
            transform: SlideIn { fromY: 60 }

            Keys.onPressed: event => event.accepted = root.view.running && event.key !== Qt.Key_Escape

            Heading {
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
                fitHeight: 64 * Theme.textScale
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
                calibration: root.calibration
            }
            PressChart {
                visible: root.view.finished
                view: root.view
            }
            // The two take turns in one space, so that the lane does not move when it starts.
            Item {
                implicitHeight: byHand.implicitHeight

                Layout.fillWidth: true
                Layout.topMargin: 16

                IconCount {
                    visible: root.view.running
                    anchors.centerIn: parent
                    count: root.counted
                    total: root.calibration.beats
                    size: 28
                }
                SettingRow {
                    id: byHand

                    opacity: enabled ? 1 : 0
                    enabled: !root.view.running
                    width: parent.width
                    hint: qsTr("Or by hand: more if good swings read LATE, less if EARLY.")

                    Slider {
                        text: qsTr("LAG")
                        from: root.settings.leastLagMs
                        to: root.settings.mostLagMs
                        value: root.settings.lagMs
                        reading: qsTr("%1 MS").arg(value)
                        onMoved: value => root.settings.lagMs = value
                    }
                }
            }
        }
    }
}
