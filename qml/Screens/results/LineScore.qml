pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

Row {
    id: root

    required property runView run
    readonly property real cell: (width - 150 - 9 * spacing) / 9

    spacing: 4

    ViewRepeater {
        of: root.run.innings

        Rectangle {
            id: box

            required property inningCard card

            width: root.cell
            height: root.height
            radius: 6
            color: Theme.night
            border.color: card.current && !card.played ? Theme.gold : Theme.night

            Icon {
                visible: box.card.played
                x: box.width - 22
                y: 7
                size: 14
                icon: box.card.cleared ? "check" : "cross"
                color: box.card.cleared ? Theme.good : Theme.bad
            }
            Caption {
                x: 8
                y: 5
                width: box.width - 32
                height: 19
                fontSizeMode: Text.Fit
                minimumPixelSize: 10
                text: box.card.pitcher.boss ? qsTr("%1 · BOSS").arg(box.card.number) : box.card.number
            }
            Heading {
                x: 8
                y: 24
                width: box.width - 16
                height: 34
                horizontalAlignment: Text.AlignHCenter
                size: 30
                text: box.card.played || box.card.current ? Theme.number(box.card.score) : "–"
                color: !box.card.played ? (box.card.current ? Theme.gold : Theme.line) : box.card.cleared ? Theme.cream : Theme.bad
            }
        }
    }
    Rectangle {
        width: 150
        height: root.height
        radius: 6
        color: Theme.raised

        Caption {
            x: 10
            y: 5
            height: 19
            fontSizeMode: Text.VerticalFit
            text: qsTr("TOTAL")
            color: Theme.cream
        }
        Counter {
            x: 10
            y: 23
            width: 130
            height: 38
            horizontalAlignment: Text.AlignRight
            size: 36
            color: Theme.gold
            value: root.run.totalScore
        }
    }
}
