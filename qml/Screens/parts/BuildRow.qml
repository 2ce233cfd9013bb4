pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Models

// A player's bat and items, in a row.
Item {
    id: root

    property alias of: items.of
    /// The size of each item, unless the row is too narrow for that.
    property int size: 32

    implicitWidth: items.count * size * 1.125
    implicitHeight: size

    Layout.fillWidth: true

    Row {
        anchors.verticalCenter: parent.verticalCenter
        spacing: root.size / 8

        ViewRepeater {
            id: items

            ItemArt {
                required property itemCard card

                item: card
                size: Math.min(root.size, root.width / Math.max(1, items.count) - root.size / 8)
            }
        }
    }
}
