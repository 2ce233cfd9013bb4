pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// An item's picture on its tile, or a free slot.
Rectangle {
    id: root

    property itemCard item
    property int size: 44

    implicitWidth: size
    implicitHeight: size
    radius: size / 5
    color: item.itemId ? item.colour : Theme.night
    border.color: item.itemId ? Qt.darker(item.colour, 1.5) : Theme.raised
    border.width: Math.max(1, size / 28)

    Accessible.role: Accessible.Graphic
    Accessible.name: item.name

    SvgImage {
        anchors.fill: parent
        anchors.margins: root.size / 16
        name: root.item.art ? "items/" + root.item.art : ""
    }
    Chip {
        readonly property bool overhangs: true

        visible: root.item.stacks > 0 && root.size >= 36
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: -3
        implicitHeight: 18
        color: Theme.cream
        text: Theme.number(root.item.stacks)
    }
}
