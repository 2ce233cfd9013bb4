pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

FocusScope {
    id: root

    required property RoomLauncher launcher
    required property PlayerModel player
    required property RoomModel room
    readonly property LobbyModel lobby: room.lobby
    readonly property lobbyView view: lobby.view
    /// The slot whose dialog is open.
    property int menuSlot: -1

    Page {
        id: page

        anchors.fill: parent
        enabled: !menu.active && !accessMenu.active
        focus: enabled
        title: qsTr("LOBBY")
        subtitle: root.view.hostName ? qsTr("%1’s room").arg(root.view.hostName) : ""
        backText: ""
        mainButton: go

        onBackPressed: root.room.pause.menuWanted = true

        InviteBar {
            x: page.width - width - Theme.margin
            y: 22
            lobby: root.lobby
            onAccessWanted: accessMenu.active = true
        }
        ViewRepeater {
            of: root.view.seats

            SeatPlate {
                required property int index

                x: page.width * (index + 0.5) / 4 - width / 2 + (1.5 - index) * 9
                y: setup.y - height - 10
                width: 296
                lobby: root.room.lobby
                player: root.player
                onMenuWanted: root.menuSlot = index
            }
        }
        SetupPanel {
            id: setup

            x: Theme.margin - 2
            y: page.contentBottom - height + 4
            width: 890
            height: 148
            lobby: root.lobby
        }
        ChatPanel {
            x: setup.x + setup.width + 10
            y: setup.y
            width: page.width - x - setup.x
            height: setup.height
            chat: root.room.chat
            lobby: root.view
        }

        Row {
            x: Theme.margin + 4
            y: page.height - height - Theme.margin
            spacing: 14

            Button {
                danger: true
                text: qsTr("LEAVE")
                symbol: "leave"
                onTriggered: root.launcher.leave()
            }
            Note {
                maxWidth: 330
                icon: "eye"
                text: root.view.spectators === 0 ? "" : (root.view.spectatorNames && !Theme.streamerMode ? qsTr("%1 watching: %2").arg(root.view.spectators).arg(root.view.spectatorNames) : qsTr("%1 watching").arg(root.view.spectators))
            }
        }
        Note {
            x: (go.visible ? go.x - 16 : page.width - Theme.margin) - width
            anchors.verticalCenter: go.verticalCenter
            maxWidth: 470
            text: {
                if (!root.view.me.taken)
                    return root.room.status.standing || qsTr("You are in the stands.");
                if (root.view.me.host)
                    return root.view.notReady ? qsTr("Waiting for %1 to press READY.").arg(root.view.notReady) : "";
                return root.view.me.ready ? qsTr("Waiting for %1 to press START RUN.").arg(root.view.hostName) : "";
            }
        }
        CornerButton {
            id: go

            visible: root.view.me.taken
            main: root.view.me.host || !root.view.me.ready
            chosen: !main
            available: !root.view.me.host || root.view.notReady === ""
            text: root.view.me.host ? qsTr("START RUN") : root.view.me.ready ? qsTr("READY!") : qsTr("READY")
            symbol: root.view.me.host ? "play" : "check"
            onTriggered: root.view.me.host ? root.lobby.start() : root.lobby.setReady(!root.view.me.ready)
        }
    }
    Lazy {
        id: accessMenu

        anchors.fill: parent
        active: false
        focus: active

        sourceComponent: RoomAccessDialog {
            access: root.lobby.access
            onClosed: accessMenu.active = false
        }
    }
    Lazy {
        id: menu

        anchors.fill: parent
        active: root.menuSlot >= 0
        focus: active

        sourceComponent: SeatDialog {
            chat: root.room.chat
            lobby: root.room.lobby
            player: root.player
            seat: root.view.seats[Math.max(0, root.menuSlot)]
            onClosed: root.menuSlot = -1
        }
    }
}
