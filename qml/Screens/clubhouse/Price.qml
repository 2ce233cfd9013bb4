pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// What an unlock costs, or that it is owned.
LayoutRow {
    id: root

    property unlockCard unlock
    property string ownedText
    readonly property color ink: unlock.owned ? Theme.good : unlock.shortBy > 0 ? Theme.muted : Theme.gold

    spacing: 4

    Icon {
        visible: !root.unlock.owned
        icon: root.unlock.shortBy > 0 ? "lock" : "star"
        size: 16
        color: root.ink
    }
    Heading {
        stretch: false
        size: root.unlock.owned ? 18 : 22
        text: root.unlock.owned ? root.ownedText : Theme.number(root.unlock.cost)
        color: root.ink
    }
}
