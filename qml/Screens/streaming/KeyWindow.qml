pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The overlay on a flat colour, for an OBS that can capture a window but has no browser.
Window {
    id: root

    required property DashboardModel board
    required property Navigator navigator
    required property ReplayModel replay
    required property StreamModel stream
    /// These fill the picture, and show the team themselves.
    readonly property bool givesWay: navigator.screen === Navigator.Shop || navigator.screen === Navigator.Map
    readonly property bool playing: board.part !== DashboardModel.NoRun && board.part !== DashboardModel.Results && !givesWay

    title: qsTr("Home Run Derby overlay")
    width: Theme.canvasWidth
    height: Theme.canvasHeight
    visible: true
    transientParent: null
    // Keys must go on reaching the game.
    flags: Qt.Window | Qt.WindowDoesNotAcceptFocus
    color: stream.view.keyWindow === 2 ? "#FF00FF" : "#00FF00"

    onClosing: stream.setKeyWindow(0)

    Connections {
        target: root.stream

        function onAlerted(title: string, detail: string): void {
            alert.title = title;
            alert.detail = detail;
            alertTime.restart();
        }
    }
    Timer {
        id: alertTime

        interval: 3500
    }
    Item {
        id: canvas

        width: root.width / scale
        height: root.height / scale
        scale: Math.max(0.1, Math.min(root.width / Theme.canvasWidth, root.height / Theme.canvasHeight))
        transformOrigin: Item.TopLeft

        ScoreBug {
            visible: root.playing
            x: 28
            y: 10
            run: root.board.run
            count: root.board.atBat.count
            score: root.board.run.inning.score
            showsMult: !root.replay.open
        }
        LineupPanel {
            visible: root.playing
            x: 20
            y: 96
            width: 262
            board: root.board
        }
        // These two leave the corners to a player's HUD.
        SprayPanel {
            visible: root.board.part !== DashboardModel.NoRun && !root.givesWay
            x: canvas.width - width - 20
            y: 64
            width: 262
            height: 250
            board: root.board
        }
        Feed {
            visible: root.playing
            x: canvas.width - width - 20
            y: canvas.height - height - 208
            lines: root.board.feed
        }
        Panel {
            visible: root.board.part === DashboardModel.Results
            x: 20
            y: canvas.height - height - 20
            width: canvas.width - 40
            height: 126
            title: root.board.run.won ? qsTr("MAP BEATEN!") : qsTr("GAME OVER")

            LineScore {
                anchors.fill: parent
                run: root.board.run
            }
        }
        Banner {
            id: alert

            visible: alertTime.running
            anchors.horizontalCenter: parent.horizontalCenter
            y: 130
            size: 80
        }
    }
}
