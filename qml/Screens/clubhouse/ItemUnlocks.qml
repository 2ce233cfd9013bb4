pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Theme

// The grid of items, or of cosmetics, to unlock.
UnlockGrid {
    id: root

    columns: Theme.upright ? 2 : 3
    prompt: !shown.owned ? (shown.shortBy > 0 ? "" : qsTr("Press it to unlock it.")) : shown.picture === "" ? qsTr("Your shop may offer it.") : shown.inUse ? qsTr("Press it to take it off.") : qsTr("Press it to put it on.")
    delegate: UnlockTile {
        id: tile

        grid: root
        implicitHeight: 78
        ownedText: card.item.itemId ? qsTr("IN YOUR SHOP") : card.inUse ? qsTr("WEARING") : qsTr("OWNED")

        LayoutRow {
            anchors.fill: parent
            anchors.margins: 8
            spacing: 10

            ItemArt {
                visible: tile.card.item.itemId !== ""
                size: 62
                hasTip: false
                item: tile.card.item
            }
            Rectangle {
                visible: tile.card.picture !== ""
                implicitWidth: 62
                implicitHeight: 62
                radius: 12
                color: "#6F93D6"

                SvgImage {
                    anchors.fill: parent
                    anchors.margins: 3
                    name: tile.card.picture
                    colours: ({"E8453C": tile.card.colour, "FFF6E5": tile.card.accent})
                }
            }
            LayoutColumn {
                spacing: 2

                Layout.fillHeight: false

                Heading {
                    size: 24
                    text: tile.card.name
                }
                Price {
                    unlock: tile.card
                    ownedText: tile.ownedText
                }
            }
        }
    }
}
