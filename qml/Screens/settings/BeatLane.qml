pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Balls that roll through a ring, one on each beat.
Rectangle {
    id: root

    required property CalibrationModel calibration
    readonly property real beat: calibration.view.running ? calibration.beat : -calibration.warmUps - 0.6
    readonly property int spacing: 340

    implicitHeight: 150
    radius: Theme.radius
    color: Theme.night
    clip: true

    Layout.fillWidth: true

    Accessible.role: Accessible.Animation
    Accessible.name: qsTr("Balls rolling through a ring")

    Rectangle {
        anchors.centerIn: parent
        width: 2
        height: root.height
        color: Theme.line
    }
    Rectangle {
        id: ring

        anchors.centerIn: parent
        width: 80
        height: 80
        radius: 40
        color: Theme.night
        border.color: Theme.gold
        border.width: 6
    }
    Repeater {
        model: root.calibration.warmUps + root.calibration.beats

        Icon {
            required property int index
            readonly property int dueAt: index - root.calibration.warmUps

            visible: x > -size && x < root.width
            x: (root.width - size) / 2 + (root.beat - dueAt) * root.spacing
            anchors.verticalCenter: root.verticalCenter
            icon: "ball"
            size: 60
            opacity: dueAt < 0 ? 0.5 : 1
        }
    }
    NumberAnimation {
        id: pulse

        target: ring
        property: "scale"
        from: 1.25
        to: 1
        duration: Theme.quickMs
    }
    Connections {
        target: root.calibration

        function onTapped(): void {
            pulse.restart();
        }
    }
}
