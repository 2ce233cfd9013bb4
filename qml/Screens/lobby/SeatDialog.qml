pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models

// The actions for one seat in the lobby.
Dialog {
    id: root

    required property ChatModel chat
    required property CouchModel couch
    required property LobbyModel lobby
    required property PlayerModel player
    required property playerCard seat
    readonly property bool leads: lobby.view.me.host
    readonly property couchCard couchSeat: couch.bySlot[seat.slot]
    /// Someone at another machine, or a bot.
    readonly property bool other: seat.taken && !seat.me && !couchSeat.here

    signal closed

    title: !seat.taken ? qsTr("ADD A BOT") : seat.me ? qsTr("YOUR SEAT") : seat.name
    text: seat.taken ? qsTr("%1: %2").arg(seat.batterName).arg(seat.batterText) : qsTr("How good should it be?")
    mainButton: seat.taken ? done : skills.count > 1 ? skills.itemAt(1) as Pressable : null

    onEscaped: closed()

    NameField {
        visible: root.seat.me
        player: root.player
    }
    CouchSeatOptions {
        visible: root.couchSeat.here
        couch: root.couch
        seat: root.couchSeat
    }
    LayoutGrid {
        columns: root.seat.taken ? 2 : 3
        columnSpacing: 14
        rowSpacing: 14

        Repeater {
            id: skills

            model: root.seat.taken ? [] : [qsTr("NOVICE"), qsTr("AVERAGE"), qsTr("EXPERT")]

            Option {
                required property int index
                required property string modelData

                implicitHeight: 52
                size: 24
                main: index === 1
                text: modelData
                symbol: "bot"
                onTriggered: {
                    root.lobby.addBot(index);
                    root.closed();
                }
            }
        }
        Option {
            visible: root.leads && root.seat.taken
            available: root.seat.bats > 1
            text: qsTr("BAT EARLIER")
            symbol: "up"
            onTriggered: root.lobby.moveInOrder(root.seat.playerId, -1)
        }
        Option {
            visible: root.leads && root.seat.taken
            available: root.seat.bats < root.lobby.view.players
            text: qsTr("BAT LATER")
            symbol: "down"
            onTriggered: root.lobby.moveInOrder(root.seat.playerId, 1)
        }
        Option {
            visible: root.seat.me && !root.leads
            text: qsTr("MOVE TO THE STANDS")
            symbol: "eye"
            onTriggered: {
                root.lobby.changePlace(false);
                root.closed();
            }
        }
        Option {
            readonly property bool muted: Array.from(root.chat.mutedPlayers).includes(root.seat.playerId)

            visible: root.other && !root.seat.bot
            text: muted ? qsTr("UNMUTE") : qsTr("MUTE")
            symbol: "mute"
            onTriggered: root.chat.setMuted(root.seat.playerId, !muted)
        }
        Option {
            visible: root.leads && root.other
            danger: true
            text: root.seat.bot ? qsTr("REMOVE BOT") : qsTr("KICK")
            symbol: "leave"
            onTriggered: {
                root.lobby.kick(root.seat.playerId, false);
                root.closed();
            }
        }
        Option {
            visible: root.leads && root.other && !root.seat.bot
            danger: true
            text: qsTr("BAN")
            symbol: "cross"
            onTriggered: {
                root.lobby.kick(root.seat.playerId, true);
                root.closed();
            }

            Layout.columnSpan: 2
        }
        Option {
            visible: root.couchSeat.here
            danger: true
            text: qsTr("REMOVE PLAYER")
            symbol: "leave"
            onTriggered: {
                root.couch.remove(root.couchSeat.number);
                root.closed();
            }

            Layout.columnSpan: 2
        }
    }
    Button {
        id: done

        stretch: true
        implicitHeight: 50
        main: root.seat.taken
        text: root.seat.taken ? qsTr("DONE") : qsTr("CANCEL")
        onTriggered: root.closed()
    }

    component Option: Button {
        implicitWidth: 100
        stretch: true
    }
}
