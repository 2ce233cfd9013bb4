pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// One action's bindings. After it is pressed, the next key or pad button is bound to the action.
Tile {
    id: root

    required property PlayerInput input
    /// The action's name.
    required property string actionName
    readonly property bool listening: input.capturing === actionName
    property var keys: []
    property var padButtons: []

    function read(): void {
        keys = input.buttonNames(actionName, "keyboard");
        padButtons = input.buttonNames(actionName, "pad");
    }

    implicitHeight: 44
    edge: listening ? Theme.gold : Theme.line

    Layout.fillWidth: true

    Accessible.description: qsTr("Keyboard: %1. Pad: %2.").arg(keys.join(", ")).arg(padButtons.join(", "))

    onTriggered: input.capture(actionName)
    Component.onCompleted: read()

    Connections {
        target: root.input

        function onPromptsChanged(): void {
            root.read();
        }
    }
    LayoutRow {
        anchors.fill: parent
        anchors.leftMargin: 12
        anchors.rightMargin: 12
        spacing: 8

        Heading {
            size: 21
            text: root.text
        }
        Heading {
            visible: root.listening
            stretch: false
            size: 21
            color: Theme.gold
            text: qsTr("PRESS A KEY OR A PAD BUTTON · ESC CANCELS")
        }
        Repeater {
            model: root.listening ? [] : root.keys

            KeyHint {
                required property string modelData

                key: modelData
                keySize: Math.min(Theme.smallText - 1, 14)
            }
        }
        BodyText {
            visible: !root.listening
            horizontalAlignment: Text.AlignRight
            color: Theme.muted
            text: root.padButtons.join(", ")

            Layout.fillWidth: false
            Layout.preferredWidth: Theme.upright ? 156 : 76
        }
    }
}
