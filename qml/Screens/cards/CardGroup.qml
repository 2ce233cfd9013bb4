pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Some cards of the sheet under a caption. Each takes the focus, so that keys and pads scroll to it.
LayoutColumn {
    id: root

    property string title
    property var cards: []
    /// Cards that read the same are listed once.
    readonly property var listed: cards.filter((card, index) => cards.findIndex(other => readsTheSame(card, other)) === index)

    function readsTheSame(one: var, other: var): bool {
        return one.itemId === other.itemId && one.where === other.where && one.stacks === other.stacks && one.rested === other.rested && one.caughtMult === other.caughtMult && one.usesLeft === other.usesLeft;
    }

    visible: cards.length > 0
    spacing: 6

    Caption { text: root.title }
    LayoutGrid {
        id: grid

        columns: Theme.upright || Theme.textScale > 1.2 ? 2 : 3
        columnSpacing: 8
        rowSpacing: 8

        ViewRepeater {
            of: root.listed

            Tile {
                id: tile

                required property itemCard card

                implicitWidth: 100
                implicitHeight: entry.implicitHeight + 16
                color: lit ? Theme.raised : Theme.night
                edge: Theme.raised
                text: card.name
                Accessible.description: entry.facts + ". " + card.text

                Layout.fillWidth: true
                Layout.fillHeight: true

                CardEntry {
                    id: entry

                    anchors.left: parent.left
                    anchors.right: parent.right
                    anchors.top: parent.top
                    anchors.margins: 8
                    card: tile.card
                    copies: root.cards.filter(other => root.readsTheSame(tile.card, other)).length
                }
            }
        }
        // Keeps a short row's cards as wide as the others.
        Repeater {
            model: Math.max(0, grid.columns - root.listed.length)

            Spacer { implicitWidth: 100 }
        }
    }
}
