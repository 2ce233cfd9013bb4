pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The intro's card for one player: their batter and what they hold.
IntroCard {
    id: root

    required property playerCard player

    overline: [qsTr("LEADING OFF"), qsTr("BATTING SECOND"), qsTr("BATTING THIRD"), qsTr("BATTING CLEANUP")][player.bats - 1] ?? ""
    title: player.name
    accent: Theme.seatColour(player.slot)

    LayoutRow {
        spacing: 10

        SeatMark { slot: root.player.slot }
        Heading {
            stretch: false
            size: 30
            text: qsTr("%1 · LEVEL %2").arg(root.player.batterName).arg(root.player.level)
        }
        PresenceChip { player: root.player }
    }
    PerkText {
        words: root.player.batterText
        font.pixelSize: Theme.largeText
    }
    ViewRepeater {
        of: root.player.build

        LayoutRow {
            id: line

            required property itemCard card

            spacing: 12

            ItemArt {
                item: line.card
                hasTip: false

                Layout.alignment: Qt.AlignTop
            }
            LayoutColumn {
                spacing: 0

                Heading {
                    size: 21
                    text: line.card.name
                }
                PerkText {
                    words: line.card.text
                    color: Theme.muted
                    font.pixelSize: Theme.smallText
                }
            }
        }
    }
}
