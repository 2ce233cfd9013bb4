pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models

// Purchases as they happen, the latest first.
Panel {
    id: root

    required property var deals

    padding: 8
    title: qsTr("AT THE SHOP")

    EmptyLabel {
        visible: root.deals.length === 0
        text: qsTr("NOTHING BOUGHT YET")
    }
    LayoutGrid {
        visible: root.deals.length > 0
        columns: 2
        columnSpacing: 4
        rowSpacing: 4

        ViewRepeater {
            of: root.deals.slice(0, 6)

            LayoutRow {
                id: deal

                required property dealCard card

                spacing: 6

                Layout.preferredWidth: 100

                ItemArt {
                    size: 32
                    item: deal.card.item
                }
                LayoutColumn {
                    spacing: -2

                    PlayerName {
                        size: 12
                        player: deal.card.player
                    }
                    Heading {
                        size: 18
                        minimumPixelSize: 8
                        text: deal.card.text
                    }
                }
            }
        }
    }
}
