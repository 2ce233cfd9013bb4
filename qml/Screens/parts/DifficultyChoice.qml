pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls

Row {
    id: root

    property int difficulty: 0
    /// How many may be picked, from Rookie up.
    property int open: 3
    property int buttonHeight: 44

    signal picked(difficulty: int)

    spacing: 6

    Repeater {
        model: [qsTr("ROOKIE"), qsTr("PRO"), qsTr("LEGEND")]

        Button {
            required property int index
            required property string modelData

            width: (root.width - 12) / 3
            height: root.buttonHeight
            text: modelData
            chosen: index === root.difficulty
            available: index < root.open || chosen
            symbol: chosen ? "check" : index < root.open ? "" : "lock"
            onTriggered: root.picked(index)
        }
    }
}
