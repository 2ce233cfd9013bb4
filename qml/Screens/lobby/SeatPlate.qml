pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// Under each batter in the lobby: who sits there, and what may be done about it.
Item {
    id: root

    required property playerCard card
    required property LobbyModel lobby
    required property PlayerModel player
    readonly property lobbyView view: lobby.view

    signal menuWanted

    height: 98

    Panel {
        visible: root.card.taken
        anchors.fill: parent
        padding: 10
        border.color: root.card.me ? Theme.seatColour(root.card.slot) : Theme.raised
        border.width: root.card.me ? 2 : 1

        PlayerName {
            y: 8
            width: parent.width - (more.visible ? more.width + 10 : 0)
            height: 30
            player: root.card
        }
        Button {
            id: more

            visible: root.view.me.host || root.card.me || !root.card.bot
            x: parent.width - width - 2
            y: 7
            height: 32
            bare: true
            symbol: "more"
            text: qsTr("Options for %1").arg(root.card.name)
            onTriggered: root.menuWanted()
        }
        Row {
            y: 46
            spacing: 8

            Button {
                visible: root.card.me
                height: 32
                bare: true
                symbol: "left"
                text: qsTr("Previous batter")
                onTriggered: root.player.stepBatter(-1)
            }
            Heading {
                width: root.card.me ? 108 : 200
                height: 32
                horizontalAlignment: root.card.me ? Text.AlignHCenter : Text.AlignLeft
                size: 24
                text: qsTr("%1 · LV %2").arg(root.card.batterName).arg(root.card.level)
            }
            Button {
                visible: root.card.me
                height: 32
                bare: true
                symbol: "right"
                text: qsTr("Next batter")
                onTriggered: root.player.stepBatter(1)
            }
        }
        Row {
            x: parent.width - width
            y: 53
            spacing: 4

            Icon {
                icon: root.card.bot ? "bot" : "signal"
                size: 15
                color: root.card.pingMs > 150 ? Theme.bad : Theme.muted
            }
            Caption {
                font.pixelSize: Math.min(Theme.smallText - 1, 14)
                text: root.card.bot ? qsTr("BOT") : qsTr("%1 ms").arg(root.card.pingMs)
                font.letterSpacing: 0
            }
        }
    }
    Row {
        visible: root.card.taken
        x: 10
        y: -14
        spacing: 4

        Chip {
            color: Theme.seatColour(root.card.slot)
            text: qsTr("BATS %1").arg([qsTr("1ST"), qsTr("2ND"), qsTr("3RD"), qsTr("4TH")][root.card.bats - 1] ?? "")
        }
        Chip {
            color: root.card.host ? Theme.cream : root.card.ready ? Theme.good : Theme.night
            icon: root.card.host ? "crown" : root.card.ready ? "check" : "clock"
            text: root.card.host ? qsTr("HOST") : root.card.ready ? qsTr("READY") : qsTr("NOT READY")
        }
        PresenceChip {
            height: 24
            player: root.card
        }
    }

    Panel {
        visible: !root.card.taken
        anchors.fill: parent
        color: Theme.night

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            y: fill.visible ? -4 : 22
            spacing: 8

            SeatMark {
                y: 5
                slot: root.card.slot
                size: 16
            }
            Heading {
                size: 24
                text: qsTr("OPEN SEAT")
                color: Theme.muted
            }
        }
        Button {
            id: fill

            visible: root.view.me.host || !root.view.me.taken
            anchors.horizontalCenter: parent.horizontalCenter
            y: 32
            height: 38
            symbol: root.view.me.taken ? "bot" : "person"
            text: root.view.me.taken ? qsTr("ADD BOT") : qsTr("TAKE A SEAT")
            onTriggered: root.view.me.taken ? root.menuWanted() : root.lobby.changePlace(true)
        }
    }
}
