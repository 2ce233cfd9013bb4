pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// A player and their build, with whether they are up, READY or SHOPPING.
Rectangle {
    id: root

    required property playerCard card
    required property DashboardModel board
    readonly property bool between: board.part === DashboardModel.Shop || board.part === DashboardModel.Map && board.run.inning.number > 1
    readonly property bool up: board.part === DashboardModel.Play && board.atBat.count.batter.taken && board.atBat.count.batter.playerId === card.playerId
    readonly property bool absent: card.away || card.reconnecting

    height: 62
    radius: 6
    color: up ? Theme.raised : Theme.night

    PlayerName {
        x: 8
        y: 3
        width: root.width - 22 - (root.absent ? presence.width : status.visible ? status.width : 0)
        height: 24
        size: 15
        player: root.card
    }
    Chip {
        id: status

        visible: !root.absent && (root.between || root.up)
        x: root.width - width - 8
        y: 5
        height: 20
        text: !root.between ? qsTr("AT BAT") : root.card.ready ? qsTr("READY") : qsTr("SHOPPING")
        icon: !root.between ? "bat" : root.card.ready ? "check" : "cart"
        color: !root.between ? Theme.gold : root.card.ready ? Theme.good : Theme.raised
    }
    PresenceChip {
        id: presence

        visible: root.absent
        x: root.width - width - 8
        y: 5
        player: root.card
    }
    Build {
        x: 8
        y: 29
        size: Math.min(28, (root.width - 66) / 1.125 / Math.max(1, root.card.build.length))
        of: root.card.build
    }
    Coins {
        x: root.width - width - 8
        y: 33
        size: 19
        count: root.card.coins
    }
}
