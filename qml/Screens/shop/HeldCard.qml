pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models

// A small card that can be pressed: one that the player holds, or a free slot.
Tile {
    id: root

    required property itemCard card
    property int size: 60
    property alias hasTip: art.hasTip

    implicitWidth: size
    implicitHeight: size
    enabled: card.itemId !== ""
    color: "transparent"
    edge: "transparent"
    text: card.name

    Accessible.description: Array.of(card.where, card.text, card.refusal).filter(part => part).join(". ")

    ItemArt {
        id: art

        item: root.card
        size: root.size
        hasTip: false
    }
    PointerMarks {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.verticalCenter: parent.verticalCenter
        seats: root.card.pointerSlots
        size: seats.length > 1 ? 9 : 12
    }
}
