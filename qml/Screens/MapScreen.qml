pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Before each inning: the run's innings, the next pitcher and the batting order.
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
    headerItems: SlantedRow {
        spacing: 12

        Caption { text: qsTr("RUN TOTAL") }
        Counter {
            size: 40
            value: root.run.totalScore
            color: Theme.gold
        }
    }
    leftActions: [
        LeaveButton {
            visible: root.run.coop
            launcher: root.launcher
        },
        Button {
            visible: !root.run.coop
            text: qsTr("SAVE & QUIT")
            symbol: "save"
            onTriggered: root.launcher.leave()
        },
        Button {
            text: qsTr("MENU")
            symbol: "pause"
            onTriggered: root.room.pause.menuWanted = true
        },
        CardsButton { pause: root.room.pause }
    ]
    footnote: Note {
        anchors.right: parent.right
        maxWidth: parent.width
        text: play.visible || root.room.status.waiting || root.room.status.timeCaller || root.room.status.reconnecting ? "" : qsTr("Waiting for %1 to press PLAY BALL.").arg(Theme.isolated(root.run.hostName))
    }
    rightActions: CornerButton {
        id: play

        visible: root.run.mayPlayBall
        text: root.run.coop ? qsTr("PLAY BALL! (ALL READY)") : qsTr("PLAY BALL!")
        symbol: "play"
        onTriggered: root.room.playBall()
        onVisibleChanged: root.focusMain()
    }

    onBackPressed: room.pause.menuWanted = true

    InningMap {
        of: root.run.innings
        shown: root.shownIndex
        transform: SlideIn { fromX: 160 }
        onAsked: index => root.shownIndex = index

        Layout.fillWidth: true
        Layout.fillHeight: true
    }
    FamilyRow {
        families: root.run.families
        transform: SlideIn { fromY: 80 }
    }
    LayoutGrid {
        columns: Theme.upright ? 1 : 2
        columnSpacing: 10
        rowSpacing: 10
        transform: SlideIn { fromY: 80 }

        Layout.fillHeight: false

        Panel {
            implicitHeight: 208
            title: qsTr("INNING %1 · GOAL %2").arg(root.shown.number).arg(Theme.number(root.shown.goal))
            note: root.shown.current ? qsTr("UP NEXT") : root.shown.cleared ? qsTr("CLEARED") : qsTr("AHEAD")

            PitcherBrief { pitcher: root.shown.pitcher }
        }
        Panel {
            implicitHeight: 208
            spacing: 4
            title: root.run.coop ? qsTr("BATTING ORDER") : qsTr("YOUR BATTER")
            accent: Theme.sky

            ViewRepeater {
                of: root.run.team

                TeamRow {}
            }
            PerkText {
                visible: root.run.team.length < 3
                fitHeight: 40
                words: (root.run.me.taken ? root.run.me.batterText + "\n" : "") + root.run.park.ball
                color: Theme.muted

                Layout.topMargin: 8
            }
        }
    }
}
