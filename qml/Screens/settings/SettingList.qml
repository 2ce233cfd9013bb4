pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls

// A page of settings, one under the other.
Item {
    id: root

    property alias title: panel.title
    default property alias rows: column.data

    Panel {
        id: panel

        width: 810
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
