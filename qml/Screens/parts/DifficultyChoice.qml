pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls

// A button for each difficulty.
LayoutRow {
    id: root

    property int difficulty: 0
    /// How many may be picked, from Rookie up.
    property int open: 3
    property int buttonHeight: 44

    signal picked(difficulty: int)

    spacing: 6

    Layout.leftMargin: 2
    Layout.rightMargin: 2

    Repeater {
        model: [qsTr("ROOKIE"), qsTr("PRO"), qsTr("LEGEND")]

        Button {
            required property int index
            required property string modelData

            implicitWidth: 100
            implicitHeight: root.buttonHeight
            stretch: true
            text: modelData
            chosen: index === root.difficulty
            available: index < root.open || chosen
            symbol: chosen ? "check" : index < root.open ? "" : "lock"
            onTriggered: root.picked(index)
        }
    }
}
