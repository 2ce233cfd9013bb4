pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// A park, and how far the player has come there on each difficulty.
Row {
    id: root

    required property parkRecordsCard card

    spacing: 8

    Item {
        width: 248
        height: 78

        ParkPicture {
            id: picture

            anchors.verticalCenter: parent.verticalCenter
            width: 132
            park: root.card.park
            opacity: root.card.park.openDifficulties > 0 ? 1 : 0.3
        }
        Heading {
            x: picture.width + 10
            width: parent.width - x
            height: parent.height
            size: 24
            lineHeight: 0.9
            wrapMode: Text.WordWrap
            text: root.card.park.name
        }
    }
    ViewRepeater {
        of: root.card.records

        Rectangle {
            id: cell

            required property recordCard card

            width: 140
            height: 78
            radius: 8
            color: Theme.night
            border.color: card.won ? Theme.gold : Theme.raised

            Stat {
                x: 12
                anchors.verticalCenter: parent.verticalCenter
                label: cell.card.difficulty
                value: cell.card.bestScore > 0 ? Theme.number(cell.card.bestScore) : cell.card.open ? qsTr("NO SCORE") : qsTr("LOCKED")
                color: cell.card.won ? Theme.gold : cell.card.bestScore > 0 ? Theme.cream : Theme.muted
                size: 28
            }
            Icon {
                x: cell.width - width - 10
                y: 10
                icon: cell.card.won ? "trophy" : cell.card.open ? "" : "lock"
                color: cell.card.won ? Theme.gold : Theme.muted
                Accessible.role: Accessible.Graphic
                Accessible.name: cell.card.won ? qsTr("Beaten") : ""
            }
        }
    }
}
