pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The HUD. The batter and those who watch see the same one, but for its lower right corner.
// It keeps clear of the park's signs, which stand in a band from 110 to 230.
FocusArea {
    id: root

    required property CrowdModel crowd
    required property PlayerInput input
    required property RoomLauncher launcher
    required property PracticeModel practice
    required property RoomModel room
    required property SettingsModel settings
    required property StreamModel stream
    required property StrikeZoneModel strikeZone
    readonly property runView run: room.run
    readonly property countView count: room.atBat.count
    readonly property playView play: room.atBat.play
    readonly property bool batting: count.batter.me
    readonly property bool repeated: stream.view.hudIsRepeated
    readonly property bool inningEnd: room.shot.part === ShotPart.InningEnd
    readonly property bool encore: count.encore && !inningEnd
    /// A click on a button is no try at a catch, so the buttons near the glove's make way for one.
    readonly property bool catchComing: room.atBat.catching.coming
    /// The panels that are not being read go while a ball flies, a home run is counted, a boss enters
    /// or the inning ends.
    readonly property bool counting: play.tally.shown
    readonly property bool goalBanner: play.turnOver && play.goalReached
    readonly property bool staged: room.shot.bossEnters || room.shot.slowReplay || goalBanner
    readonly property bool cleared: staged || counting || play.flying
    readonly property rect zone: Qt.rect(strikeZone.rect.x / Theme.unit, strikeZone.rect.y / Theme.unit, strikeZone.rect.width / Theme.unit, strikeZone.rect.height / Theme.unit)
    readonly property var keys: input.prompts
    readonly property int edge: 20

    statusArea: overScoreboard
    toastTop: !counting && !staged ? overScoreboard.y + 52 : Theme.upright ? 160 : 4
    // A second would cover the pitcher.
    oneToast: true
    hintLift: Theme.upright ? 490 : 170

    onEscaped: room.shot.skippable ? room.skip() : room.pause.menuWanted = !room.pause.menuWanted

    ReplayFrame {
        visible: root.room.shot.slowReplay
        anchors.fill: parent
        // Under the buttons, which an upright window stacks.
        bugY: Theme.upright ? 156 : 72
    }
    LayoutRow {
        anchors.left: parent.left
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: root.edge
        anchors.topMargin: 10
        spacing: 8

        LayoutColumn {
            visible: !root.practice.inLesson
            spacing: 3

            Layout.fillWidth: false
            Layout.alignment: Qt.AlignTop

            CachedLayer {
                outset: 12
                transform: SlideIn { fromY: -100 }

                // Leaves room for the stream overlay's score.
                Layout.leftMargin: root.repeated ? 330 : 8

                ScoreBug {
                    run: root.run
                    count: root.count
                    encore: root.encore
                    showsScore: !root.repeated
                    showsCount: !root.counting && !root.staged
                    heat: root.play.tally.scoreHeat
                    score: root.run.inning.score - root.play.tally.heldPoints
                }
            }
            CachedLayer {
                visible: !root.run.practice && !root.repeated && !root.cleared
                outset: 4
                transform: SlideIn { fromX: -200 }

                OutsStrip {
                    coop: root.run.coop
                    encore: root.encore
                    count: root.count
                }
            }
        }
        Spacer {}
        CachedLayer {
            outset: 10

            Layout.fillWidth: true
            Layout.maximumWidth: implicitWidth
            Layout.alignment: Qt.AlignTop
            Layout.rightMargin: 2

            // In an upright window the two wide buttons go under the others.
            LayoutGrid {
                columnSpacing: 6
                rowSpacing: 8

                WindIndicator {
                    visible: !root.counting && !root.staged
                    park: root.run.park

                    Layout.alignment: Qt.AlignRight
                }
                LayoutGrid {
                    visible: root.run.coop && !root.batting
                    columns: Theme.upright ? 1 : 2
                    columnSpacing: 6
                    rowSpacing: 8

                    Layout.row: Theme.upright ? 1 : 0
                    Layout.column: Theme.upright ? 0 : 1
                    Layout.columnSpan: Theme.upright ? 3 : 1

                    Button {
                        implicitHeight: 38
                        stretch: Theme.upright
                        text: qsTr("DASHBOARD")
                        symbol: "eye"
                        onTriggered: root.room.wantDashboard(true)
                    }
                    LeaveButton {
                        implicitHeight: 38
                        stretch: Theme.upright
                        launcher: root.launcher
                    }
                }
                Button {
                    implicitHeight: 38
                    bare: true
                    symbol: "pause"
                    text: qsTr("MENU")
                    focusPolicy: Qt.NoFocus
                    onTriggered: root.room.pause.menuWanted = true

                    Layout.row: 0
                    Layout.column: 2
                    Layout.alignment: Qt.AlignRight
                }
            }
        }
    }
    LayoutColumn {
        anchors.left: parent.left
        anchors.bottom: parent.bottom
        anchors.margins: root.edge
        spacing: 6

        CachedLayer {
            visible: root.crowd.view.present && !root.repeated && !root.cleared

            CrowdBug { crowd: root.crowd.view }
        }
        CachedLayer {
            // The banner is the only time at which the winning play's lines can be read.
            visible: !root.repeated && !root.practice.inLesson && (!root.cleared || root.goalBanner)

            // A second row of items takes the room of three lines, and so does the crowd.
            Feed { lines: Array.from(root.room.feed).slice(-8 + (root.count.batter.build.length > 6 ? 3 : 0) + (root.crowd.view.present ? 3 : 0)) }
        }
        CachedLayer {
            visible: root.count.batter.taken && !root.staged
            outset: 12
            transform: SlideIn { fromX: -300 }

            BatterPanel {
                count: root.count
                fired: root.play.fired
                step: root.play.tally.latest
                heldPoints: root.play.tally.heldPoints
            }
        }
    }
    ChargeRing {
        visible: root.batting && root.room.shot.part === ShotPart.None && !root.cleared && !root.play.homeRun && (charge > 0 || root.play.call === "" && !root.play.swing.made)
        x: root.count.batter.leftHanded ? root.zone.left - width - 26 : root.zone.right + 26
        y: root.zone.y + (root.zone.height - height) / 2
        charge: root.room.atBat.charge
        aim: root.room.atBat.aim
        overchargeSeconds: root.room.atBat.overchargeSeconds
    }
    // Under the plate, on the side away from the batter. In an upright window there is room for it
    // over the corner panels.
    LayoutColumn {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.upright ? 330 : root.edge
        width: 620
        spacing: 8

        Note {
            icon: "pause"
            text: !root.batting || root.room.pause.menuShown || root.room.pause.cardsShown ? "" : root.room.pause.menuWanted || root.room.pause.cardsWanted ? qsTr("Pausing after this pitch…") : root.room.pause.switchedAway ? qsTr("PAUSED until you come back to this window") : ""

            Layout.alignment: Qt.AlignHCenter
        }
        Chip {
            visible: root.play.pitching && text !== ""
            implicitHeight: 30
            color: root.room.atBat.tooSoon ? Theme.bad : Theme.violet
            icon: root.room.atBat.tooSoon ? "warning" : "star"
            text: root.room.atBat.tooSoon ? qsTr("TOO SOON: WAIT FOR THE THROW") : Array.from(root.play.balls).join(" + ")

            Layout.alignment: Qt.AlignHCenter
            Layout.bottomMargin: readout.visible ? 0 : 60
        }
        CachedLayer {
            id: readout

            visible: root.play.swing.made && !root.play.homeRun && !catchPrompt.visible

            Layout.alignment: Theme.upright ? Qt.AlignHCenter : root.count.batter.leftHanded ? Qt.AlignLeft : Qt.AlignRight

            SwingReadout {
                swing: root.play.swing
                flight: root.play.flight
            }
        }
        CatchPrompt {
            id: catchPrompt

            atBat: root.room.atBat
            key: root.keys.charge

            Layout.alignment: Qt.AlignHCenter
        }
        // Lets the column span its whole width, whatever is in it.
        Spacer { Layout.topMargin: -8 }
    }
    CachedLayer {
        id: inningRule

        visible: (root.run.inning.pitcher.boss || root.run.dare.dareId !== "") && !root.run.practice && !root.inningEnd && !root.encore && !root.cleared
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.rightMargin: root.edge
        anchors.topMargin: Theme.upright ? 152 : 56

        LazyLoader { sourceComponent: root.run.inning.pitcher.boss ? bossRule : dareProgress }
    }
    // Over the corner panel. An upright window has more room at the top.
    CachedLayer {
        id: plateCards

        visible: !cards.isEmpty && !root.counting && !root.staged && !root.catchComing && !root.inningEnd && !root.practice.inLesson
        anchors.right: parent.right
        anchors.rightMargin: root.edge
        y: Theme.upright ? inningRule.y + (inningRule.visible ? inningRule.height + 6 : 0) : corner.y - height - 6

        PlateCards {
            id: cards

            atBat: root.room.atBat
            input: root.input
            me: root.run.me
            onSwapWanted: root.room.swapPocket()
            onTrickWanted: place => root.room.useTrick(place)
        }
    }
    CachedLayer {
        id: corner

        visible: !root.inningEnd && !root.catchComing && !root.counting && !root.staged && !(root.batting && root.play.flying)
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: root.edge
        width: Math.min(implicitWidth, Theme.upright ? 420 : 300)

        LazyLoader { sourceComponent: root.batting ? keyHints : watcherPanel }
    }
    EmoteRail {
        x: root.repeated ? 290 : root.edge + 4
        y: 116
        emotes: root.room.emotes
    }
    LazyLoader {
        anchors.fill: parent
        active: root.practice.inLesson
        sourceComponent: LessonCoach {
            practice: root.practice
            zone: root.zone
        }
    }
    Callouts {
        anchors.fill: parent
        atBat: root.room.atBat
        run: root.run
        shot: root.room.shot
        repeated: root.repeated
        bottomIsTaken: catchPrompt.visible
        leftInset: root.practice.inLesson && !Theme.upright ? 460 : 0
        held: root.room.status.reconnecting || root.room.status.timeCaller !== "" || root.room.status.waiting !== ""
    }
    Item {
        id: overScoreboard

        y: Theme.parkY(144, root.width, root.height)
        width: root.width
        height: 44
    }

    Component {
        id: bossRule

        BossRule {
            pitcher: root.run.inning.pitcher
            off: root.count.bossOff
        }
    }
    Component {
        id: dareProgress

        DareProgress { dare: root.run.dare }
    }
    Component {
        id: keyHints

        BattingKeyHints {
            input: root.input
            settings: root.settings
        }
    }
    Component {
        id: watcherPanel

        WatcherPanel {
            atBat: root.room.atBat
            emotes: root.room.emotes
            input: root.input
            me: root.run.me
            pause: root.room.pause
            shared: root.room.nextSeat.taken
            onGloveWanted: section => root.room.placeGlove(section)
        }
    }
}
