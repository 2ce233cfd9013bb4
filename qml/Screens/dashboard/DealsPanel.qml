pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models

// Purchases as they happen, the latest first.
Panel {
    id: root

    required property var deals

    padding: 8
    title: qsTr("AT THE SHOP")

    ChartLabel {
        visible: root.deals.length === 0
        anchors.centerIn: parent
        text: qsTr("NOTHING BOUGHT YET")
    }
    Grid {
        id: grid

        anchors.fill: parent
        columns: 2
        spacing: 4

        ViewRepeater {
            of: root.deals.slice(0, 6)

            Item {
                id: deal

                required property dealCard card

                width: (grid.width - grid.spacing) / 2
                height: 33

                ItemArt {
                    size: 32
                    item: deal.card.item
                }
                PlayerName {
                    x: 38
                    width: deal.width - x
                    height: 15
                    size: 12
                    player: deal.card.player
                }
                Heading {
                    x: 38
                    y: 15
                    width: deal.width - x
                    height: 19
                    size: 18
                    text: deal.card.text
                }
            }
        }
    }
}
