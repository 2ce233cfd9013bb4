pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// What the player holds. Pressing an item offers to sell it, and pressing it again does.
Panel {
    id: root

    required property ShopModel shop
    property int shownIndex: -1
    property string selling
    property itemCard blank
    readonly property itemCard shown: shop.view.build[Math.max(0, shownIndex)] ?? blank

    title: qsTr("YOUR BUILD")
    note: qsTr("%1 OF %2 ITEMS").arg(shop.view.itemCount).arg(shop.view.itemSlots)
    accent: Theme.sky

    onShownIndexChanged: selling = ""

    LayoutRow {
        spacing: 9

        ViewRepeater {
            of: root.shop.view.build

            Tile {
                id: tile

                required property itemCard card
                required property int index

                implicitWidth: Math.floor(Math.min(76, 510 / root.shop.view.build.length - 9))
                implicitHeight: implicitWidth
                enabled: card.itemId !== ""
                available: !card.bat
                text: card.bat || !enabled ? card.name : qsTr("Sell %1 for %2 coins").arg(card.name).arg(card.price)
                Accessible.description: card.text

                onLitChanged: if (lit) root.shownIndex = index
                onTriggered: {
                    root.shownIndex = index;
                    const confirmed = root.selling === card.itemId;
                    root.selling = confirmed ? "" : card.itemId;
                    if (confirmed)
                        root.shop.sell(card.itemId);
                }

                ItemArt {
                    item: tile.card
                    size: tile.width
                    radius: Theme.radius
                }
                Chip {
                    visible: root.selling !== "" && root.selling === tile.card.itemId
                    anchors.centerIn: parent
                    width: Math.min(implicitWidth, tile.width)
                    implicitHeight: 30
                    color: Theme.bad
                    text: qsTr("SELL?")
                }
            }
        }
        LayoutColumn {
            opacity: root.shown.itemId !== "" ? 1 : 0
            spacing: 0

            Layout.leftMargin: 7

            Heading {
                size: 23
                text: root.shown.name
            }
            PerkText {
                fitHeight: 46
                words: root.shown.text
                font.pixelSize: Theme.smallText
            }
            Caption {
                opacity: !root.shown.bat || root.shown.price > 0 ? 1 : 0
                text: (root.shown.bat ? qsTr("TRADES IN FOR %1") : root.selling ? qsTr("PRESS AGAIN TO SELL FOR %1") : qsTr("PRESS TO SELL FOR %1")).arg(root.shown.price)
                color: root.selling ? Theme.bad : Theme.gold
            }
        }
    }
}
