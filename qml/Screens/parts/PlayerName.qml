pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// A player's mark and their name as they typed it.
LayoutRow {
    id: root

    property playerCard player
    property int size: Theme.largeText

    spacing: size * 0.35

    SeatMark {
        slot: root.player.slot
        size: root.size * 0.9
    }
    NameText {
        text: root.player.name
        size: root.size
    }
}
