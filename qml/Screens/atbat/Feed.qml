pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The latest plays, the newest on top.
Rectangle {
    id: root

    required property var lines
    /// It is given a width. Otherwise it takes that of its longest line.
    property bool fills: false
    readonly property real maxWidth: fills ? width : 310
    readonly property int lineHeight: fills ? 23 : 20
    readonly property int textSize: fills ? 18 : 16

    implicitWidth: Math.max(270, column.width + 18)
    height: column.height
    opacity: lines.length > 0 ? 1 : 0
    radius: 6
    color: Theme.night

    Rectangle {
        width: parent.width
        height: root.lineHeight
        radius: 6
        color: Theme.raised
    }
    Column {
        id: column

        x: 8

        ViewRepeater {
            of: root.lines.slice().reverse()

            Row {
                id: line

                required property feedCard card
                required property int index

                height: root.lineHeight
                spacing: 7

                SeatMark {
                    y: (root.lineHeight - size) / 2
                    slot: line.card.slot
                    size: 11
                }
                Heading {
                    width: Math.min(implicitWidth, root.maxWidth - 42 - points.implicitWidth)
                    height: root.lineHeight + 1
                    size: root.textSize
                    minimumPixelSize: 7
                    text: line.card.text
                    color: line.card.news ? Theme.sky : line.index === 0 || line.card.points ? Theme.cream : Theme.muted
                }
                Heading {
                    id: points

                    visible: text !== ""
                    height: root.lineHeight + 1
                    size: root.textSize
                    text: line.card.points
                    color: Theme.gold
                }
            }
        }
    }
}
