pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// A player in the shop: READY or SHOPPING, and what they hold.
Item {
    id: root

    required property mateCard card
    readonly property playerCard player: card.player
    readonly property bool absent: player.away || player.reconnecting

    signal gifted

    height: 62

    PlayerName {
        width: root.width - (root.absent ? presence.width : status.width) - 10
        height: 24
        size: Theme.bodyText
        player: root.player
    }
    Chip {
        id: status

        visible: !root.absent
        x: root.width - width
        text: root.player.ready ? qsTr("READY") : qsTr("SHOPPING")
        icon: root.player.ready ? "check" : "cart"
        color: root.player.ready ? Theme.good : Theme.raised
    }
    PresenceChip {
        id: presence

        visible: root.absent
        x: root.width - width
        height: 24
        player: root.player
    }
    Build {
        y: 28
        size: 28
        of: root.player.build
    }
    Coins {
        x: root.width - width - 46
        y: 30
        size: 22
        count: root.player.coins
    }
    Button {
        visible: !root.player.me
        x: root.width - width - 3
        y: 28
        height: 30
        bare: true
        symbol: "gift"
        available: root.card.mayGetGift
        text: qsTr("Give %1 a coin").arg(root.player.name)
        onTriggered: root.gifted()
    }
}
