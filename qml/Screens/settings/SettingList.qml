pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Theme

// A page of settings, one under the other.
Item {
    id: root

    property alias title: panel.title
    default property alias rows: column.data

    Panel {
        id: panel

        width: Math.min(root.width, 450 + 360 * Theme.textScale * Theme.textScale)
        height: Math.min(root.height, column.height + headHeight + 22)
        transform: Entrance { fromX: -60 }

        Scroller {
            Column {
                id: column

                width: parent.width
                spacing: 10
            }
        }
    }
}
