pragma ComponentBehavior: Bound
import QtQuick
import Derby.Theme

// One of a few choices, side by side. Like a Toggle, it only asks for a change.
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

    implicitHeight: 40

    Accessible.role: Accessible.ComboBox
    Accessible.description: choices[current] ?? ""

    onTriggered: picked((current + 1) % choices.length)
    Keys.onLeftPressed: pick(current - 1)
    Keys.onRightPressed: pick(current + 1)

    Heading {
        x: 12
        width: segments.x - 20
        height: root.height
        size: 21
        text: root.text
    }
    Row {
        id: segments

        x: root.width - width - 10
        anchors.verticalCenter: parent.verticalCenter
        spacing: 4

        Repeater {
            model: root.choices

            Rectangle {
                id: segment

                required property int index
                required property string modelData

                width: Math.max(74, word.implicitWidth + 20)
                height: 28
                radius: 14
                color: index === root.current ? Theme.cream : Theme.night

                Heading {
                    id: word

                    anchors.centerIn: parent
                    anchors.verticalCenterOffset: 1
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
