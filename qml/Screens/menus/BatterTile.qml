pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

Tile {
    id: root

    required property batterCard card

    height: width + 24
    text: card.name
    available: card.owned

    Accessible.description: card.owned ? card.text : qsTr("Unlock this batter in the Clubhouse.")

    Portrait {
        id: face

        x: 5
        y: 5
        size: root.width - 10
        face: root.card.face
        opacity: root.available ? 1 : 0.3
    }
    Icon {
        visible: !root.available
        anchors.centerIn: face
        icon: "lock"
        size: 28
    }
    Heading {
        y: root.width - 4
        width: root.width
        height: 27
        horizontalAlignment: Text.AlignHCenter
        size: 20
        text: root.card.name
        color: root.available ? Theme.cream : Theme.muted
    }
}
