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

    Name {
        x: 14
        y: 5
        width: root.width - 54
        height: 24
        text: root.card.name
    }
    Caption {
        x: 14
        y: 28
        width: root.width - 54
        height: 22
        font.letterSpacing: 0
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 9
        text: Theme.streamerMode && root.detailIsAddress ? "" : root.card.detail
    }
    Icon {
        visible: root.available
        x: root.width - 32
        anchors.verticalCenter: parent.verticalCenter
        icon: "right"
        color: Theme.gold
    }
}
