pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

StoryCard {
    id: root

    required property playerCard player

    kicker: [qsTr("LEADING OFF"), qsTr("BATTING SECOND"), qsTr("BATTING THIRD"), qsTr("BATTING CLEANUP")][player.bats - 1] ?? ""
    title: player.name
    accent: Theme.seatColour(player.slot)

    Row {
        spacing: 10

        SeatMark {
            y: 6
            slot: root.player.slot
        }
        Heading {
            size: 30
            text: qsTr("%1 · LEVEL %2").arg(root.player.batterName).arg(root.player.level)
        }
        PresenceChip {
            y: 6
            player: root.player
        }
    }
    PerkText {
        width: root.innerWidth
        words: root.player.batterText
        font.pixelSize: Theme.largeText
    }
    ViewRepeater {
        of: root.player.build

        Row {
            id: line

            required property itemCard card

            spacing: 12

            ItemArt { item: line.card }
            Column {
                Heading {
                    size: 21
                    text: line.card.name
                }
                PerkText {
                    width: root.innerWidth - 56
                    words: line.card.text
                    color: Theme.muted
                    font.pixelSize: Theme.smallText
                }
            }
        }
    }
}
