pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

Page {
    id: root

    required property RoomLauncher launcher
    required property RoomModel room
    readonly property runView run: room.run
    property int shownIndex: Math.max(0, run.inning.number - 1)
    readonly property inningCard shown: run.innings[shownIndex]

    title: run.park.name
    subtitle: qsTr("%1 · SEED %2").arg(run.difficulty).arg(run.seed)
    backText: ""
    dimmed: true
    mainButton: play

    onBackPressed: room.pause.menuWanted = true

    Slab {
        x: root.width - width - Theme.margin
        y: 22
        width: total.width + 44
        height: 54
        color: Theme.night

        Row {
            id: total

            anchors.centerIn: parent
            spacing: 12

            Caption {
                height: 42
                text: qsTr("RUN TOTAL")
            }
            Counter {
                height: 44
                size: 40
                value: root.run.totalScore
                color: Theme.gold
            }
        }
    }
    Road {
        x: Theme.margin
        y: (root.contentTop + details.y - height) / 2 + 6
        width: root.width - 2 * x
        of: root.run.innings
        shown: root.shownIndex
        transform: Entrance { fromX: 160 }
        onAsked: index => root.shownIndex = index
    }
    Row {
        id: details

        x: Theme.margin
        y: root.contentBottom - height
        spacing: 10
        transform: Entrance { fromY: 80 }

        Panel {
            width: (root.width - 2 * Theme.margin - 10) / 2
            height: 208
            title: qsTr("INNING %1 · GOAL %2").arg(root.shown.number).arg(Theme.number(root.shown.goal))
            note: root.shown.current ? qsTr("UP NEXT") : root.shown.cleared ? qsTr("CLEARED") : qsTr("AHEAD")

            PitcherBrief {
                anchors.fill: parent
                pitcher: root.shown.pitcher
            }
        }
        Panel {
            width: (root.width - 2 * Theme.margin - 10) / 2
            height: 208
            title: root.run.coop ? qsTr("BATTING ORDER") : qsTr("YOUR BATTER")
            accent: Theme.sky

            Column {
                id: team

                width: parent.width

                ViewRepeater {
                    of: root.run.team

                    TeamRow { width: team.width }
                }
            }
            PerkText {
                visible: root.run.team.length < 3
                y: team.height + 12
                width: parent.width
                height: parent.height - y
                words: (root.run.me.taken ? root.run.me.batterText + "\n" : "") + root.run.park.ball
                color: Theme.muted
            }
        }
    }

    Row {
        x: Theme.margin + 4
        y: root.height - height - Theme.margin
        spacing: 14

        LeaveButton {
            visible: root.run.coop
            launcher: root.launcher
        }
        Button {
            visible: !root.run.coop
            text: qsTr("SAVE & QUIT")
            symbol: "save"
            onTriggered: root.launcher.leave()
        }
        Button {
            text: qsTr("MENU")
            symbol: "pause"
            onTriggered: root.room.pause.menuWanted = true
        }
    }
    Note {
        x: root.width - width - Theme.margin
        anchors.verticalCenter: play.verticalCenter
        maxWidth: root.width / 2 - 190
        text: play.visible || root.room.status.waiting || root.room.status.timeCaller || root.room.status.reconnecting ? "" : qsTr("Waiting for %1 to press PLAY BALL.").arg(root.run.hostName)
    }
    CornerButton {
        id: play

        visible: root.run.mayPlayBall
        text: root.run.coop ? qsTr("PLAY BALL! (ALL READY)") : qsTr("PLAY BALL!")
        symbol: "play"
        onTriggered: root.room.playBall()
        onVisibleChanged: root.focusMain()
    }
}
