pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Theme

// The card beside whoever or whatever the intro's camera is on.
LayoutColumn {
    id: root

    /// The small line over the title.
    property string overline
    property string title
    property color accent: Theme.gold
    default property alias details: card.content

    spacing: -4
    transform: SlideIn { fromX: -400 }

    Chip {
        z: 2
        implicitHeight: 32
        color: Theme.night
        text: root.overline

        Layout.leftMargin: 14
    }
    SlantedRow {
        readonly property bool overhangs: true

        z: 1
        implicitHeight: 82
        padding: 30
        color: root.accent

        Layout.maximumWidth: Math.min(implicitWidth, card.implicitWidth + 52)

        Heading {
            size: 72
            text: root.title
            color: Theme.night
        }
    }
    Panel {
        id: card

        implicitWidth: 378 + 140 * Theme.textScale
        padding: 24
        border.width: 0

        Layout.fillWidth: false
        Layout.leftMargin: 6
        Layout.topMargin: -8
    }
}
