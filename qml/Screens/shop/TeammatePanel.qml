pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// What a teammate holds. Pressing a card selects it, to point at it or to ask for it in a swap.
Panel {
    id: root

    required property ShopModel shop
    readonly property teammateShopView view: shop.view.teammate
    readonly property int playerId: view.player.playerId
    /// Places in what they hold: the card that was last lit, and the one that is selected.
    property int shownIndex: 0
    property int selectedIndex: -1
    property itemCard blank
    readonly property itemCard shown: view.held[selectedIndex >= 0 ? selectedIndex : shownIndex] ?? blank
    readonly property bool swappable: shop.view.table.maySwap && !shown.bat && !shown.ball && !shown.trick

    function select(tile: HeldCard, index: int): void {
        const hadFocus = tile.activeFocus;
        selectedIndex = selectedIndex === index ? -1 : index;
        if (hadFocus && selectedIndex >= 0)
            pointButton.forceActiveFocus();
    }

    title: qsTr("THEIR BUILD")
    note: qsTr("THEIR COINS: %1").arg(view.player.coins)
    accent: Theme.seatColour(view.player.slot)
    padding: 12

    onPlayerIdChanged: {
        shownIndex = 0;
        selectedIndex = -1;
    }

    LayoutRow {
        spacing: 16

        Grid {
            id: tiles

            readonly property real room: Math.min(440, 0.46 * root.width)
            readonly property int count: root.view.held.length

            columns: Math.max(6, Math.ceil(count / (count > 18 ? 3 : 2)))
            spacing: 7

            Layout.leftMargin: 2

            ViewRepeater {
                of: root.view.held

                HeldCard {
                    id: tile

                    required property int index

                    size: Math.min(tiles.count > 18 ? 36 : 57, tiles.room / tiles.columns - tiles.spacing)
                    chosen: index === root.selectedIndex
                    hasTip: root.selectedIndex >= 0 && !chosen
                    onLitChanged: if (lit) root.shownIndex = index
                    onActiveFocusChanged: if (activeFocus) root.selectedIndex = -1
                    onTriggered: root.select(tile, index)
                }
            }
        }
        LayoutColumn {
            spacing: 0

            Layout.preferredHeight: 122

            LayoutRow {
                spacing: 10

                Layout.fillHeight: false

                Heading {
                    stretch: false
                    size: 23
                    text: root.shown.name
                }
                CardFacts {
                    fitHeight: 26
                    verticalAlignment: Text.AlignVCenter
                    card: root.shown
                }
            }
            PerkText {
                fitHeight: 40
                words: root.shown.text
                font.pixelSize: Theme.smallText + 1
            }
            Caption {
                visible: !actions.visible
                text: root.swappable ? qsTr("PRESS TO POINT, OR TO ASK FOR A SWAP") : qsTr("PRESS TO POINT")
                color: Theme.gold
            }
            LayoutRow {
                id: actions

                visible: root.selectedIndex >= 0 && root.shown.itemId !== ""
                spacing: 8

                Layout.fillHeight: false
                Layout.leftMargin: 4

                Button {
                    id: pointButton

                    implicitHeight: 32
                    symbol: "point"
                    text: qsTr("POINT")
                    onTriggered: root.shop.point(root.shown)
                }
                Button {
                    visible: root.swappable
                    implicitHeight: 32
                    available: root.shown.refusal === ""
                    symbol: "swap"
                    text: root.shown.refusal || qsTr("SWAP FOR IT")
                    onTriggered: root.shop.askFor(root.shown)
                }
                Spacer {}
            }
        }
    }
}
