pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls

// Items or cosmetics.
Rack {
    id: root

    columns: 3
    prompt: !shown.owned ? (shown.shortBy > 0 ? "" : qsTr("Press it to unlock it.")) : shown.picture === "" ? qsTr("Your shop may offer it.") : shown.inUse ? qsTr("Press it to take it off.") : qsTr("Press it to put it on.")
    delegate: WareTile {
        id: tile

        rack: root
        height: 78
        ownedText: card.item.itemId ? qsTr("IN YOUR SHOP") : card.inUse ? qsTr("WEARING") : qsTr("OWNED")

        ItemArt {
            visible: tile.card.item.itemId !== ""
            x: 8
            y: 8
            size: 62
            item: tile.card.item
        }
        Rectangle {
            visible: tile.card.picture !== ""
            x: 8
            y: 8
            width: 62
            height: 62
            radius: 12
            color: "#6F93D6"

            Art {
                anchors.fill: parent
                anchors.margins: 3
                name: tile.card.picture
                colours: ({"E8453C": tile.card.colour, "FFF6E5": tile.card.accent})
            }
        }
        Heading {
            x: 80
            y: 10
            width: tile.width - x - 10
            height: 30
            size: 24
            text: tile.card.name
        }
        Price {
            x: 80
            y: 42
            ware: tile.card
            ownedText: tile.ownedText
        }
    }
}
