pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The latest plays, the newest on top.
Column {
    id: root

    required property var lines
    /// Each line is as wide as the feed.
    property bool fills: false

    spacing: 2

    Each {
        of: root.lines.slice().reverse()

        Rectangle {
            id: line

            required property feedCard card
            required property int index

            x: root.width - width
            width: root.fills ? root.width : row.width + 18
            height: 23
            radius: 4
            color: index === 0 ? Theme.raised : Theme.night

            Row {
                id: row

                x: 8
                spacing: 7

                SeatMark {
                    y: 6
                    slot: line.card.slot
                    size: 11
                }
                Heading {
                    width: Math.min(implicitWidth, root.width - 42 - points.implicitWidth)
                    height: 24
                    size: 18
                    text: line.card.text
                    color: line.card.news ? Theme.sky : line.index === 0 || line.card.points ? Theme.cream : Theme.muted
                }
                Heading {
                    id: points

                    visible: text !== ""
                    height: 24
                    size: 18
                    text: line.card.points
                    color: Theme.gold
                }
            }
        }
    }
}
