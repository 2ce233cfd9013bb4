import QtQuick
import Derby.Theme

// A card that can be pressed.
Pressable {
    id: root

    property bool chosen: false
    property color color: lit ? Theme.raised : Theme.panel
    property color edge: Theme.line

    Accessible.selected: chosen

    background: Item {
        Rectangle {
            visible: root.activeFocus
            anchors.fill: parent
            anchors.margins: -5
            radius: Theme.radius + 5
            color: Theme.night
            border.color: Theme.cream
            border.width: 3
        }
        Rectangle {
            anchors.fill: parent
            radius: Theme.radius
            color: root.color
            border.color: root.chosen ? Theme.gold : root.edge
            border.width: root.chosen ? 3 : 1
        }
    }

    Rectangle {
        visible: root.chosen
        z: 1
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: -6
        width: 26
        height: 26
        radius: 13
        color: Theme.gold

        Icon {
            anchors.centerIn: parent
            icon: "check"
            size: 16
            color: Theme.night
        }
    }
}
