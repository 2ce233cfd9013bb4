pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Theme

// The card beside whoever or whatever the intro's camera is on.
Item {
    id: root

    property string kicker
    property string title
    property color accent: Theme.gold
    default property alias details: column.data
    readonly property int innerWidth: 470

    width: innerWidth + 48
    height: 100 + body.height
    transform: Entrance { fromX: -400 }

    Rectangle {
        id: body

        y: 92
        width: root.width
        height: column.height + 50
        radius: Theme.radius
        color: Theme.panel

        Column {
            id: column

            x: 24
            y: 30
            width: root.innerWidth
            spacing: 10
        }
    }
    Slab {
        x: -6
        y: 28
        width: head.width + 60
        height: 82
        color: root.accent

        Heading {
            id: head

            x: 30
            width: Math.min(implicitWidth, root.innerWidth + 40)
            height: 86
            size: 72
            text: root.title
            color: Theme.night
        }
    }
    Chip {
        x: 8
        height: 32
        color: Theme.night
        text: root.kicker
    }
}
