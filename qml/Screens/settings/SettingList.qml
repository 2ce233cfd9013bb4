pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Theme

// A page of settings, one under the other.
LayoutColumn {
    id: root

    property alias title: panel.title
    default property alias rows: list.content

    transform: SlideIn { fromX: -60 }

    Panel {
        id: panel

        Layout.fillHeight: true
        Layout.maximumWidth: Theme.upright ? root.width : 450 + 360 * Theme.textScale * Theme.textScale
        Layout.maximumHeight: implicitHeight
        Layout.alignment: Qt.AlignTop

        ScrollColumn {
            id: list

            spacing: Theme.upright ? 24 : 10
        }
    }
}
