pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The overlay on a flat colour, for an OBS that can capture a window but has no browser.
Window {
    id: root

    required property DashboardModel board
    required property CrowdModel crowd
    required property Navigator navigator
    required property ReplayModel replay
    required property StreamModel stream
    /// The shop and the map fill the picture, and show the team themselves.
    readonly property bool hidden: navigator.screen === Navigator.Shop || navigator.screen === Navigator.Map
    readonly property bool playing: board.part !== DashboardModel.NoRun && board.part !== DashboardModel.Results && !hidden
    readonly property tallyCard tally: board.atBat.play.tally
    /// The panels leave the picture to a home run, a boss's entrance and a replayed swing.
    readonly property bool cleared: tally.shown || board.shot.bossEnters || board.shot.slowReplay

    title: qsTr("Home Run Derby overlay")
    width: Theme.wideCanvas.width
    height: Theme.wideCanvas.height
    visible: true
    transientParent: null
    // Keys must go on reaching the game.
    flags: Qt.Window | Qt.WindowDoesNotAcceptFocus
    color: stream.view.keyWindow === 2 ? "#FF00FF" : "#00FF00"

    onClosing: stream.setKeyWindow(0)

    Connections {
        target: root.stream

        function onAlerted(title: string, detail: string, shownMs: int): void {
            alert.title = title;
            alert.sentDetail = detail;
            alertTime.interval = shownMs;
            alertTime.restart();
        }
    }
    Timer { id: alertTime }
    Item {
        id: canvas

        width: root.width / scale
        height: root.height / scale
        scale: Theme.scaleFor(Theme.wideCanvas, root.width, root.height)
        transformOrigin: Item.TopLeft

        ScoreBug {
            id: score

            visible: root.playing
            anchors.left: parent.left
            anchors.top: parent.top
            anchors.leftMargin: 28
            anchors.topMargin: 10
            run: root.board.run
            count: root.board.atBat.count
            score: root.board.run.inning.score - root.board.heldPoints
            heat: root.tally.scoreHeat
            showsCount: !root.cleared
            showsMult: !root.replay.open
        }
        LineupPanel {
            id: lineup

            visible: root.playing && !root.cleared
            anchors.left: parent.left
            anchors.top: score.bottom
            anchors.leftMargin: 20
            anchors.topMargin: 16
            width: 262
            board: root.board
        }
        CrowdBug {
            visible: lineup.visible && root.crowd.view.present
            anchors.left: lineup.left
            anchors.right: lineup.right
            anchors.top: lineup.bottom
            anchors.topMargin: 8
            crowd: root.crowd.view
        }
        // These two leave the corners to a player's HUD.
        SprayPanel {
            visible: root.board.part !== DashboardModel.NoRun && !root.hidden && !root.cleared
            anchors.right: parent.right
            anchors.top: parent.top
            anchors.rightMargin: 20
            anchors.topMargin: 64
            width: 262
            height: 250
            board: root.board
        }
        Feed {
            visible: root.playing && !root.cleared
            anchors.right: parent.right
            anchors.bottom: parent.bottom
            anchors.rightMargin: 20
            anchors.bottomMargin: 208
            lines: root.board.feed
        }
        Panel {
            visible: root.board.part === DashboardModel.Results
            anchors.left: parent.left
            anchors.right: parent.right
            anchors.bottom: parent.bottom
            anchors.margins: 20
            title: root.board.run.extraInnings ? qsTr("%1 INNINGS CLEARED").arg(root.board.run.inningsCleared) : root.board.run.won ? qsTr("MAP BEATEN!") : qsTr("GAME OVER")

            LineScore {
                run: root.board.run
                innings: Array.from(root.board.run.nearInnings)
            }
        }
        Banner {
            id: alert

            property string sentDetail

            visible: alertTime.running
            anchors.horizontalCenter: parent.horizontalCenter
            y: root.board.shot.slowReplay ? parent.height - height - 14 : 110
            // The points wait for the end of the count.
            detail: root.tally.shown && !root.tally.done ? "" : sentDetail
            maxWidth: 600
            size: root.board.shot.slowReplay ? 56 : 80
        }
    }
}
