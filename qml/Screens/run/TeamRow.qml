pragma ComponentBehavior: Bound
import QtQuick
import Derby.Models
import Derby.Theme

// A player with their coins and build, on one line.
Item {
    id: root

    required property playerCard card

    height: 38

    Portrait {
        size: 34
        y: 2
        face: root.card.face
    }
    PlayerName {
        x: 44
        width: presence.x - x - 6
        height: root.height
        size: Theme.bodyText
        player: root.card
    }
    PresenceChip {
        id: presence

        x: build.x - (visible ? width + 10 : 0)
        anchors.verticalCenter: parent.verticalCenter
        player: root.card
    }
    Build {
        id: build

        x: root.width - 284
        y: 3
        of: root.card.build
    }
    Coins {
        x: root.width - width
        anchors.verticalCenter: parent.verticalCenter
        count: root.card.coins
        size: 24
    }
}
