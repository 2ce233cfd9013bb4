pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// Press it, and the next key or pad button becomes the action's.
Tile {
    id: root

    required property PlayerInput input
    /// The action's name.
    required property string binds
    readonly property bool listening: input.capturing === binds
    property var keys: []
    property var padButtons: []

    function read(): void {
        keys = input.buttonNames(binds, "keyboard");
        padButtons = input.buttonNames(binds, "pad");
    }

    height: 44
    edge: listening ? Theme.gold : Theme.line

    Accessible.description: qsTr("Keyboard: %1. Pad: %2.").arg(keys.join(", ")).arg(padButtons.join(", "))

    onTriggered: input.capture(binds)
    Component.onCompleted: read()

    Connections {
        target: root.input

        function onPromptsChanged(): void {
            root.read();
        }
    }
    Heading {
        x: 12
        width: 160
        height: root.height
        size: 21
        text: root.text
    }
    Heading {
        visible: root.listening
        x: root.width - width - 12
        height: root.height
        size: 21
        color: Theme.gold
        text: qsTr("PRESS A KEY OR A PAD BUTTON · ESC CANCELS")
    }
    Row {
        visible: !root.listening
        x: root.width - width - 176
        anchors.verticalCenter: parent.verticalCenter

        Repeater {
            model: root.keys

            Prompt {
                required property string modelData

                key: modelData
                rightPadding: 6
            }
        }
    }
    Body {
        visible: !root.listening
        x: root.width - width - 12
        width: 150
        height: root.height
        horizontalAlignment: Text.AlignRight
        color: Theme.muted
        text: root.padButtons.join(", ")
    }
}
