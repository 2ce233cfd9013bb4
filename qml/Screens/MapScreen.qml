pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Before each inning: the run's innings, the dares, the next pitcher and the batting order.
Page {
    id: root

    required property CrowdModel crowd
    required property RoomLauncher launcher
    required property RoomModel room
    readonly property runView run: room.run
    readonly property mapView view: room.map.view
    /// The number of the inning whose details are shown.
    property int shownNumber: run.inning.number
    readonly property inningCard shown: run.innings[shownNumber - 1] ?? run.inning

    /// The focus goes with the player who has moved, so that a second press moves them further.
    function moveBatter(place: int, hadFocus: bool): void {
        room.map.exchangeWithNext(Math.max(0, place - 1));
        if (hadFocus)
            (order.itemAt(place > 0 ? place - 1 : 1) as TeamRow).takeFocus();
    }

    title: run.park.name
    subtitle: qsTr("%1 · SEED %2").arg(run.kind).arg(run.seed)
    backText: ""
    dimmed: true
    mainButton: play
    headerItems: [
        Chip {
            visible: root.crowd.view.chatDecides
            implicitHeight: 34
            color: Theme.violet
            icon: "chat"
            text: qsTr("CHAT PICKS THE DARE")
        },
        SeatSwitch {
            player: root.room.run.me
            next: root.room.nextSeat
            onSwitchWanted: root.room.switchSeat()
        },
        SlantedRow {
            spacing: 12

            Caption { text: qsTr("RUN TOTAL") }
            Counter {
                size: 40
                value: root.run.totalScore
                color: Theme.gold
            }
        }
    ]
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
        icon: root.crowd.view.chatNote ? "chat" : "clock"
        text: {
            if (root.room.status.waiting || root.room.status.timeCaller || root.room.status.reconnecting)
                return "";
            return root.crowd.view.chatNote || (play.visible ? "" : qsTr("Waiting for %1 to press PLAY BALL.").arg(Theme.isolated(root.run.hostName)));
        }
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
        of: root.run.nearInnings
        shown: root.shownNumber
        transform: SlideIn { fromX: 160 }
        onAsked: number => root.shownNumber = number

        Layout.fillWidth: true
        Layout.fillHeight: true
    }
    FamilyRow {
        families: root.run.families
        works: root.run.works
        transform: SlideIn { fromY: 80 }
    }
    LayoutRow {
        visible: root.view.dares.length > 0
        spacing: 10
        transform: SlideIn { fromY: 80 }

        Layout.fillHeight: false

        ViewRepeater {
            of: root.view.dares

            DareTile {
                crowd: root.crowd.view
                available: root.view.mayVote
                onTriggered: root.room.map.vote(card.dareId)
            }
        }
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
                id: order

                of: root.view.order

                TeamRow {
                    required property int index

                    movable: root.view.mayReorder
                    first: index === 0
                    onMoved: hadFocus => root.moveBatter(index, hadFocus)
                }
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
