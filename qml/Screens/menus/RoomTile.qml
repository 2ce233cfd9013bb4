pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

Tile {
    id: root

    required property roomCard card
    property bool detailIsAddress: true

    height: 54
    text: card.name

    Body {
        x: 14
        y: 5
        width: root.width - 54
        height: 24
        text: root.card.name
        font.weight: Font.Bold
    }
    Caption {
        x: 14
        y: 28
        width: root.width - 54
        text: Theme.discreet && root.detailIsAddress ? "" : root.card.detail
    }
    Icon {
        x: root.width - 32
        anchors.verticalCenter: parent.verticalCenter
        icon: "right"
        color: Theme.gold
    }
}
