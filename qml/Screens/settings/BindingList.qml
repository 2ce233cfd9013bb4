pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models

// Actions, each with its keys and its pad button.
Panel {
    id: root

    required property PlayerInput input
    /// Each is {action, label}.
    required property var actions

    height: 366
    note: qsTr("KEYBOARD · PAD")

    Column {
        width: parent.width
        spacing: 8

        Repeater {
            model: root.actions

            BindingRow {
                required property var modelData

                width: root.width - 2 * root.padding
                input: root.input
                binds: modelData.action
                text: modelData.label
            }
        }
    }
}
