pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The broadcast: the park in the middle and panels around it, for a room or for a replay.
FocusArea {
    id: root

    required property DashboardModel board
    required property Navigator navigator
    required property ReplayModel replay
    required property RoomModel room
    readonly property bool between: board.betweenInnings
    readonly property int edge: 10
    readonly property int gap: 8
    readonly property int side: Math.round(width * 0.205)
    property bool clean: false

    mainButton: clean ? uncover : replay.open ? transport.playButton : controls.firstButton

    onEscaped: {
        if (clean)
            clean = false;
        else if (replay.open)
            navigator.back();
        else
            room.pause.menuWanted = true;
    }
    Component.onDestruction: board.stage = Qt.rect(0, 0, 0, 0)

    Binding {
        target: root.board
        property: "stage"
        value: Qt.rect(Math.round(stage.x * Theme.unit), Math.round(stage.y * Theme.unit), Math.round(stage.width * Theme.unit), Math.round(stage.height * Theme.unit))
        restoreMode: Binding.RestoreNone
    }
    StageFrame {
        id: stage

        x: root.clean ? 0 : root.edge + root.side + root.gap
        y: root.clean ? 0 : score.y + score.height + root.gap
        width: root.width - 2 * x
        height: root.clean ? root.height : charts.y - root.gap - y
        atBat: root.room.atBat
        board: root.board
        replay: root.replay
        bare: root.clean
    }
    Pressable {
        id: uncover

        visible: root.clean
        enabled: visible
        anchors.fill: parent
        anchors.bottomMargin: root.height - 60
        text: qsTr("Show the panels")
        onTriggered: root.clean = false

        Note {
            visible: hint.running || uncover.hovered
            anchors.centerIn: parent
            icon: "eye"
            text: qsTr("Enter, Esc or a click up here brings the panels back")
        }
        Timer {
            id: hint

            interval: 2500
        }
    }
    Item {
        visible: !root.clean
        enabled: visible
        anchors.fill: parent

        Rectangle {
            id: score

            x: root.edge
            y: root.edge
            width: root.width - 2 * x
            height: 72
            radius: Theme.radius
            color: Theme.panel

            LineScore {
                anchors.fill: parent
                anchors.margins: 5
                run: root.board.run
            }
        }
        LineupPanel {
            id: lineup

            x: root.edge
            y: stage.y
            width: root.side
            board: root.board
        }
        FeedPanel {
            x: root.edge
            y: lineup.y + lineup.height + root.gap
            width: root.side
            height: charts.y + charts.height - y
            lines: root.board.feed
        }
        SprayPanel {
            id: spray

            x: root.width - width - root.edge
            y: stage.y
            width: root.side
            height: stage.height * 0.68
            board: root.board
        }
        Item {
            x: spray.x
            y: spray.y + spray.height + root.gap
            width: root.side
            height: charts.y + charts.height - y

            LongestPanel {
                visible: !root.between
                anchors.fill: parent
                hits: root.board.charts.longest
            }
            NextPitcherPanel {
                visible: root.between
                anchors.fill: parent
                inning: root.board.part === DashboardModel.Shop ? root.board.run.nextInning : root.board.run.inning
            }
        }
        Row {
            id: charts

            readonly property real half: (stage.width - spacing) / 2

            x: stage.x
            y: (root.replay.open ? transport.y : controls.y) - root.gap - height
            height: 160
            spacing: root.gap

            PacePanel {
                visible: !root.between
                width: charts.half
                height: charts.height
                board: root.board
            }
            DealsPanel {
                visible: root.between
                width: charts.half
                height: charts.height
                deals: root.board.charts.deals
            }
            HitPanel {
                width: charts.half
                height: charts.height
                title: root.between ? qsTr("BEST HIT") : qsTr("LAST HIT")
                hit: root.between ? root.board.charts.bestHit : root.board.charts.lastHit
            }
        }
        Transport {
            id: transport

            visible: root.replay.open
            x: root.edge + 4
            y: controls.y - root.gap - height
            width: root.width - 2 * x
            replay: root.replay
        }
        BroadcastControls {
            id: controls

            x: root.edge + 4
            y: root.height - height - root.edge
            width: root.width - 2 * x
            board: root.board
            navigator: root.navigator
            replay: root.replay
            room: root.room
            onCleanWanted: {
                root.clean = true;
                hint.restart();
            }
        }
    }
}
