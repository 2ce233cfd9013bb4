pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

Item {
    id: root

    required property PlayerInput input
    required property SettingsModel settings
    readonly property real half: (Math.min(width, 1224) - Theme.gap) / 2

    transform: Entrance { fromX: -60 }

    BindingList {
        id: batting

        width: root.half
        title: qsTr("BATTING")
        input: root.input
        actions: [
            {action: "left", label: qsTr("STEP LEFT")},
            {action: "right", label: qsTr("STEP RIGHT")},
            {action: "aimUp", label: qsTr("AIM HIGHER")},
            {action: "aimDown", label: qsTr("AIM LOWER")},
            {action: "charge", label: qsTr("CHARGE")},
            {action: "slap", label: qsTr("SLAP")}
        ]
    }
    BindingList {
        x: root.half + Theme.gap
        width: root.half
        title: qsTr("BETWEEN TURNS")
        input: root.input
        actions: [
            {action: "cheer", label: qsTr("CHEER")},
            {action: "callLeft", label: qsTr("CALL LEFT")},
            {action: "callCentre", label: qsTr("CALL CENTRE")},
            {action: "callRight", label: qsTr("CALL RIGHT")},
            {action: "callTime", label: qsTr("CALL TIME")},
            {action: "camera", label: qsTr("CAMERA")}
        ]
    }
    Panel {
        y: batting.height + Theme.gap
        width: 2 * root.half + Theme.gap
        height: 92

        Toggle {
            id: rumble

            anchors.verticalCenter: parent.verticalCenter
            width: 240
            height: 46
            text: qsTr("PAD RUMBLE")
            on: root.settings.rumble
            onTriggered: {
                root.settings.rumble = !on;
                if (on)
                    root.input.rumble(0.7, 200);
            }
        }
        Paragraph {
            x: rumble.width + 18
            width: reset.x - x - 18
            height: parent.height
            verticalAlignment: Text.AlignVCenter
            color: Theme.muted
            text: qsTr("The mouse and a pad’s left stick always place the bat. Left click charges, right click slaps, and the wheel aims.")
        }
        Button {
            id: reset

            x: parent.width - width - 6
            anchors.verticalCenter: parent.verticalCenter
            text: qsTr("RESET CONTROLS")
            symbol: "reroll"
            onTriggered: root.input.resetBindings()
        }
    }
}
