pragma ComponentBehavior: Bound
import QtQuick
import Derby.Models

// A player's bat and items, in a row.
Row {
    id: root

    property alias of: items.of
    property int size: 32

    spacing: size / 8

    ViewRepeater {
        id: items

        ItemArt {
            required property itemCard card

            item: card
            size: root.size
        }
    }
}
