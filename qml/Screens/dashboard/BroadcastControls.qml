pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The dashboard's bottom row: cameras on the left, and what else a viewer can do on the right.
Item {
    id: root

    required property Game game
    readonly property DashboardModel board: game.broadcast.dashboard
    readonly property bool live: !game.broadcast.replay.open
    readonly property bool seated: live && game.room.run.me.taken
    readonly property lobbyView lobby: game.room.lobby.view
    readonly property alias firstButton: again

    signal cleanWanted

    height: 36

    Row {
        id: cameras

        spacing: 7

        Icon {
            y: 6
            icon: "camera"
            size: 22
            color: Theme.muted
        }
        Repeater {
            model: [qsTr("BEHIND THE BATTER"), qsTr("BROADCAST"), qsTr("OUTFIELD"), qsTr("FREE ORBIT")]

            Action {
                required property int index
                required property string modelData

                text: modelData
                chosen: index === root.board.camera
                onTriggered: root.board.camera = index
            }
        }
    }
    Caption {
        x: cameras.width + 14
        width: actions.x - x - 14
        height: root.height
        horizontalAlignment: Text.AlignRight
        text: root.live && root.lobby.spectators > 0 ? qsTr("%1 WATCHING").arg(root.lobby.spectators) : ""
    }
    Row {
        id: actions

        x: root.width - width
        spacing: 7

        Action {
            id: again

            text: qsTr("INSTANT REPLAY")
            symbol: "reroll"
            chosen: root.board.replaying && root.board.part === "play"
            available: root.board.charts.lastHit.seen
            onTriggered: root.board.toggleInstantReplay()
        }
        Action {
            text: qsTr("CLEAN FEED")
            symbol: "eye"
            onTriggered: root.cleanWanted()
        }
        Action {
            visible: root.live
            text: qsTr("CHEER")
            symbol: "cheer"
            onTriggered: root.game.room.atBat.cheer()
        }
        Action {
            visible: root.seated
            text: qsTr("BACK TO THE FIELD")
            symbol: "bat"
            onTriggered: root.game.room.wantDashboard(false)
        }
        Action {
            text: !root.live ? qsTr("CLOSE") : root.seated || root.lobby.spectatorsChat ? qsTr("MENU & CHAT") : qsTr("MENU")
            symbol: root.live ? "pause" : "leave"
            onTriggered: root.live ? root.game.room.pause.menuWanted = true : root.game.back()
        }
    }

    component Action: Button {
        height: root.height
        size: 19
    }
}
