pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Theme

// One of a few choices, side by side. It shows `current` and asks for another through picked().
Tile {
    id: root

    property list<string> choices
    property int current: 0

    signal picked(index: int)

    function pick(index: int): void {
        if (index < 0 || index >= choices.length || index === current)
            return;
        Feedback.pressed();
        picked(index);
    }

    implicitWidth: row.implicitWidth + 24
    implicitHeight: 46

    Layout.fillWidth: true

    Accessible.role: Accessible.ComboBox
    Accessible.description: choices[current] ?? ""

    onTriggered: picked((current + 1) % choices.length)
    Keys.onLeftPressed: pick(current - 1)
    Keys.onRightPressed: pick(current + 1)

    LayoutRow {
        id: row

        anchors.fill: parent
        anchors.leftMargin: 12
        anchors.rightMargin: 10
        spacing: 4

        Heading {
            size: 21
            text: root.text
        }
        Repeater {
            model: root.choices

            Rectangle {
                id: segment

                required property int index
                required property string modelData

                implicitWidth: Math.max(74, word.implicitWidth + 20)
                implicitHeight: 28
                radius: 14
                color: index === root.current ? Theme.cream : Theme.night

                Heading {
                    id: word

                    anchors.centerIn: parent
                    size: 19
                    text: segment.modelData
                    color: segment.index === root.current ? Theme.night : Theme.muted
                }
                MouseArea {
                    anchors.fill: parent
                    onClicked: root.pick(segment.index)
                }
            }
        }
    }
}
