pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// All that each player held at the end, by name.
Panel {
    id: root

    property resultsView results

    /// Each different card once, with how many of it there are.
    function counted(cards: var): var {
        const all = Array.from(cards);
        return all.filter((card, index) => all.findIndex(other => other.itemId === card.itemId) === index).map(card => [card, all.filter(other => other.itemId === card.itemId).length]);
    }

    transform: SlideIn { fromY: 80 }

    ScrollColumn {
        ViewRepeater {
            of: root.results.players

            Tile {
                id: holder

                required property boxScoreCard card
                readonly property var held: Array.from(card.player.build).map(item => [item, 1]).concat(root.counted(card.player.extras))

                implicitHeight: column.implicitHeight + 16
                text: card.player.name
                color: lit ? Theme.raised : Theme.night
                edge: Theme.raised

                Layout.fillWidth: true

                Accessible.description: held.map(each => each[0].name).join(", ")

                LayoutColumn {
                    id: column

                    anchors.left: parent.left
                    anchors.right: parent.right
                    anchors.top: parent.top
                    anchors.margins: 8
                    spacing: 4

                    LayoutRow {
                        spacing: 10

                        PlayerName { player: holder.card.player }
                        Caption {
                            stretch: false
                            text: holder.card.player.batterName
                        }
                    }
                    Flow {
                        spacing: 4

                        Layout.fillWidth: true

                        Repeater {
                            model: holder.held.length

                            LayoutRow {
                                id: entry

                                required property int index
                                readonly property var each: holder.held[index]

                                width: 162
                                height: 32
                                spacing: 6

                                ItemArt {
                                    item: entry.each[0]
                                    size: 32
                                }
                                Heading {
                                    size: 20
                                    text: entry.each[1] > 1 ? qsTr("%1 ×%2").arg(entry.each[0].name).arg(entry.each[1]) : entry.each[0].name
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
