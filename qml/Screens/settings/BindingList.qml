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

    spacing: 8
    note: qsTr("KEYBOARD · PAD")

    Repeater {
        model: root.actions

        BindingRow {
            required property var modelData

            input: root.input
            actionName: modelData.action
            text: modelData.label
        }
    }
}
