pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

Dialog {
    id: root

    required property RoomLauncher launcher
    required property Navigator navigator
    required property PracticeModel practice
    required property RoomModel room
    readonly property bool inLobby: navigator.screen === Navigator.Lobby
    readonly property bool shared: inLobby || room.run.coop
    readonly property bool solo: !shared && !room.run.practice
    readonly property lobbyView lobby: room.lobby.view

    function close(): void {
        room.pause.menuWanted = false;
    }

    title: shared ? qsTr("MENU") : qsTr("PAUSED")
    text: room.status.timeCaller ? qsTr("%1 has called TIME.").arg(room.status.timeCaller) : shared && !inLobby ? qsTr("The game goes on for the others.") : ""
    cardWidth: 560
    mainButton: resume

    onEscaped: close()

    Button {
        id: resume

        width: root.innerWidth
        main: true
        text: qsTr("RESUME")
        symbol: "play"
        onTriggered: root.close()
    }
    Flow {
        id: options

        /// The last button fills its row.
        readonly property real lastWidth: visibleChildren.length % 2 ? width : 241

        width: root.innerWidth
        spacing: 14

        Option {
            visible: root.room.status.mayCallTime || root.room.status.mayResume
            text: root.room.status.mayResume ? qsTr("END TIME") : qsTr("CALL TIME")
            symbol: "clock"
            onTriggered: {
                root.room.toggleTime();
                root.close();
            }
        }
        Option {
            text: qsTr("SETTINGS")
            symbol: "gear"
            onTriggered: root.navigator.open(Navigator.Settings)
        }
        CopyButton {
            width: 241
            lobby: root.room.lobby
            invite: lobby.playInvite
            label: qsTr("COPY INVITE")
        }
        CopyButton {
            width: 241
            lobby: root.room.lobby
            invite: lobby.watchInvite
            label: qsTr("COPY WATCH INVITE")
        }
        Toggle {
            visible: root.shared && root.lobby.me.host
            width: 241
            height: 44
            text: qsTr("SHOP TIMER")
            on: root.lobby.shopTimer
            onTriggered: root.room.lobby.setShopTimer(!on)
        }
        Toggle {
            visible: root.shared && root.lobby.me.host
            width: 241
            height: 44
            text: qsTr("SPECTATOR CHAT")
            on: root.lobby.spectatorsChat
            onTriggered: root.room.lobby.setSpectatorsChat(!on)
        }
        Option {
            visible: !root.shared
            text: root.solo ? qsTr("SAVE & QUIT") : root.practice.inLesson ? qsTr("SKIP LESSON") : qsTr("END PRACTICE")
            symbol: root.solo ? "save" : "leave"
            onTriggered: root.launcher.leave()
        }
        Option {
            visible: root.solo
            width: options.lastWidth
            danger: true
            text: qsTr("ABANDON RUN")
            symbol: "flag"
            onTriggered: root.launcher.askToAbandon()
        }
        LeaveButton {
            visible: root.shared
            width: options.lastWidth
            launcher: root.launcher
        }
    }
    Body {
        visible: root.shared && root.lobby.spectators > 0
        width: root.innerWidth
        color: Theme.muted
        wrapMode: Text.Wrap
        maximumLineCount: 2
        text: root.lobby.spectatorNames && !Theme.streamerMode ? qsTr("%1 watching: %2").arg(root.lobby.spectators).arg(root.lobby.spectatorNames) : qsTr("%1 watching").arg(root.lobby.spectators)
    }
    Lazy {
        active: root.shared && !root.inLobby
        visible: active

        sourceComponent: ChatPanel {
            width: root.innerWidth
            height: 140
            chat: root.room.chat
            lobby: root.lobby
        }
    }

    component Option: Button {
        width: 241
    }
}
