pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// What a ware costs, or that it is owned.
Row {
    id: root

    property wareCard ware
    property string ownedText
    readonly property color ink: ware.owned ? Theme.good : ware.shortBy > 0 ? Theme.muted : Theme.gold

    spacing: 4

    Icon {
        visible: !root.ware.owned
        anchors.verticalCenter: parent.verticalCenter
        icon: root.ware.shortBy > 0 ? "lock" : "star"
        size: 16
        color: root.ink
    }
    Heading {
        height: 24
        size: root.ware.owned ? 18 : 22
        text: root.ware.owned ? root.ownedText : Theme.number(root.ware.cost)
        color: root.ink
    }
}
