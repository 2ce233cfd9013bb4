pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The seats, the run's set-up and the chat, under the batters who stand in the park.
FocusArea {
    id: root

    required property GatewayModel gateway
    required property RoomLauncher launcher
    required property Navigator navigator
    required property PlayerModel player
    required property RoomModel room
    required property WatchPageModel watchPage
    readonly property LobbyModel lobby: room.lobby
    readonly property lobbyView view: lobby.view
    /// The slot whose dialog is open.
    property int menuSlot: -1

    statusArea: page.statusArea

    CouchModel {
        id: couchModel

        launcher: root.launcher
    }
    Page {
        id: page

        readonly property bool bannerShown: root.room.status.reconnecting || root.room.status.waiting !== ""

        anchors.fill: parent
        enabled: !menu.active && !accessMenu.active && !watchPageMenu.active
        focus: enabled
        title: qsTr("LOBBY")
        subtitle: root.view.hostName ? qsTr("%1’s room").arg(Theme.isolated(root.view.hostName)) : ""
        backText: ""
        mainButton: go
        headerItems: InviteBar {
            lobby: root.lobby
            clearance: notes.visible ? notes.height + 10 : 0
            onAccessWanted: accessMenu.active = true
        }
        leftActions: [
            Button {
                danger: true
                text: qsTr("LEAVE")
                symbol: "leave"
                onTriggered: root.launcher.askToLeave()
            },
            Button {
                visible: couchModel.mayAdd
                text: qsTr("ADD PLAYER HERE")
                symbol: "plus"
                onTriggered: couchModel.add()
            },
            EmotesButton {
                visible: root.view.me.taken
                bare: true
                emotes: root.room.emotes
            },
            Note {
                icon: "eye"
                mayElide: true
                text: root.view.spectators === 0 ? "" : (root.view.spectatorNames && !Theme.streamerMode ? qsTr("%1 watching: %2").arg(root.view.spectators).arg(root.view.spectatorNames) : qsTr("%1 watching").arg(root.view.spectators))

                Layout.preferredWidth: Math.min(implicitWidth, 300)
                Layout.maximumWidth: Layout.preferredWidth
            }
        ]
        footnote: Note {
            anchors.right: parent.right
            maxWidth: parent.width
            text: {
                if (page.bannerShown)
                    return "";
                if (!root.view.me.taken)
                    return root.room.status.standing || qsTr("You are in the stands.");
                if (!root.view.me.host && !root.view.me.ready)
                    return "";
                if (root.view.notReady)
                    return qsTr("Waiting for %1 to press READY.").arg(root.view.notReady);
                return root.view.me.host ? "" : qsTr("Waiting for %1 to press START RUN.").arg(Theme.isolated(root.view.hostName));
            }
        }
        rightActions: CornerButton {
            id: go

            visible: root.view.me.taken
            main: root.view.me.host || !root.view.me.ready
            chosen: !main
            available: !root.view.me.host || root.view.notReady === ""
            text: root.view.me.host ? qsTr("START RUN") : root.view.me.ready ? qsTr("READY!") : qsTr("READY")
            symbol: root.view.me.host ? "play" : "check"
            onTriggered: root.view.me.host ? root.lobby.start() : root.lobby.setReady(!root.view.me.ready)
        }

        onBackPressed: root.room.pause.menuWanted = true

        LayoutColumn {
            id: notes

            visible: root.lobby.access.view.held || root.gateway.isOffered || root.view.delayNote !== ""
            spacing: 6

            Layout.fillHeight: false
            Layout.topMargin: -14

            InviteNote {
                gateway: root.gateway
                access: root.lobby.access.view
                hasWatchPage: root.watchPage.view.hasLink
                onWatchPageWanted: watchPageMenu.active = true
            }
            Note {
                text: root.view.delayNote

                Layout.fillWidth: true
                Layout.maximumWidth: implicitWidth
                Layout.alignment: Qt.AlignRight
            }
            // Lets the column span its whole width, whatever is in it.
            Spacer { Layout.topMargin: -6 }
        }
        // The batters stand here.
        Item { Layout.fillHeight: true }
        LayoutRow {
            spacing: Theme.upright ? 8 : 14

            Layout.fillHeight: false

            ViewRepeater {
                of: root.view.seats

                SeatPanel {
                    id: seatPanel

                    required property int index

                    couch: couchModel
                    lobby: root.lobby
                    player: root.player
                    onMenuWanted: root.menuSlot = index

                    EmoteBubble {
                        anchors.right: parent.right
                        anchors.bottom: parent.top
                        anchors.margins: 6
                        emotes: root.room.emotes
                        slot: seatPanel.card.taken ? seatPanel.card.slot : -2
                    }
                }
            }
        }
        LayoutGrid {
            columns: Theme.upright ? 1 : 2
            columnSpacing: 10
            rowSpacing: 10

            Layout.fillHeight: false

            SetupPanel {
                implicitWidth: 890
                lobby: root.lobby
            }
            ChatPanel {
                implicitWidth: 324
                implicitHeight: Theme.upright ? 180 : 140
                chat: root.room.chat
                lobby: root.view

                Layout.fillHeight: true
            }
        }
    }
    LazyLoader {
        id: accessMenu

        anchors.fill: parent
        active: false
        focus: active

        sourceComponent: RoomAccessDialog {
            access: root.lobby.access
            gateway: root.gateway
            onGatewayWanted: root.navigator.open(Navigator.Gateway)
            onClosed: accessMenu.active = false
        }
    }
    LazyLoader {
        id: watchPageMenu

        anchors.fill: parent
        active: false
        focus: active

        sourceComponent: WatchPageDialog {
            watchPage: root.watchPage
            onClosed: watchPageMenu.active = false
        }
    }
    LazyLoader {
        id: menu

        anchors.fill: parent
        active: root.menuSlot >= 0
        focus: active

        sourceComponent: SeatDialog {
            chat: root.room.chat
            couch: couchModel
            lobby: root.room.lobby
            player: root.player
            seat: root.view.seats[Math.max(0, root.menuSlot)]
            onClosed: root.menuSlot = -1
        }
    }
}
