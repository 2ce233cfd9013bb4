pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The HUD. The batter and those who watch see the same one, but for its lower right corner.
FocusArea {
    id: root

    required property Game game
    readonly property RoomModel room: game.room
    readonly property runView run: room.run
    readonly property countView count: room.atBat.count
    readonly property playView play: room.atBat.play
    readonly property bool batting: count.batter.me
    readonly property bool repeated: game.booth.stream.view.hudIsRepeated
    readonly property bool inningEnd: room.shot.part === "inningEnd"
    readonly property rect zone: Qt.rect(game.plateZone.x / Theme.unit, game.plateZone.y / Theme.unit, game.plateZone.width / Theme.unit, game.plateZone.height / Theme.unit)
    readonly property int edge: 20

    onEscaped: room.shot.skippable ? room.skip() : room.pause.menuWanted = !room.pause.menuWanted

    Still {
        visible: !root.game.practice.inLesson
        rim: 8
        transform: Entrance { fromY: -100 }

        ScoreBug {
            x: root.edge + 8
            y: root.edge - 4
            run: root.run
            count: root.count
            showsScore: !root.repeated
            score: root.run.inning.score - root.play.tally.heldPoints
        }
    }
    Still {
        visible: !root.run.practice && !root.repeated
        rim: 4
        transform: Entrance { fromX: -200 }

        CoopStrip {
            x: root.edge - 1
            y: root.edge + 69
            coop: root.run.coop
            count: root.count
        }
    }

    Still {
        rim: 10

        Row {
            x: root.width - width - root.edge - 2
            y: root.edge - 4
            spacing: 6

            Slab {
                width: wind.width + 30
                height: 38
                color: Theme.night

                Row {
                    id: wind

                    anchors.centerIn: parent
                    spacing: 6

                    Icon {
                        visible: root.run.park.windMph > 0
                        y: 2
                        icon: "arrow"
                        size: 18
                        rotation: root.run.park.windBearingDeg
                        color: Theme.sky
                    }
                    Heading {
                        size: 21
                        text: root.run.park.windMph > 0 ? qsTr("WIND %1 MPH").arg(root.run.park.windMph) : qsTr("NO WIND")
                    }
                }
            }
            Button {
                visible: root.run.coop && !root.batting
                height: 38
                text: qsTr("DASHBOARD")
                symbol: "eye"
                onTriggered: root.room.wantDashboard(true)
            }
            LeaveButton {
                visible: root.run.coop && !root.batting
                height: 38
                game: root.game
            }
            Button {
                height: 38
                bare: true
                symbol: "pause"
                text: qsTr("MENU")
                focusPolicy: Qt.NoFocus
                onTriggered: root.room.pause.menuWanted = true
            }
        }
    }
    Still {
        visible: !root.repeated && !root.game.practice.inLesson

        Feed {
            x: root.width - width - root.edge
            y: root.edge + 44
            lines: root.room.feed
        }
    }

    Still {
        visible: root.count.batter.taken
        rim: 8
        transform: Entrance { fromX: -300 }

        BatterPlate {
            x: root.edge
            y: root.height - height - root.edge
            count: root.count
            fired: root.play.fired
            heldPoints: root.play.tally.heldPoints
        }
    }
    ChargeRing {
        visible: root.batting && !root.room.shot.part && !root.play.flying && !root.play.homeRun && (charge > 0 || root.play.call === "" && !root.play.swing.made)
        x: root.count.batter.leftHanded ? root.zone.left - width - 26 : root.zone.right + 26
        y: root.zone.y + (root.zone.height - height) / 2
        charge: root.room.atBat.charge
        aim: root.room.atBat.aim
    }
    // Across the plate from the batter.
    Still {
        visible: root.play.swing.made && !root.play.homeRun

        SwingReadout {
            x: root.count.batter.leftHanded ? root.width / 2 - width + 62 : root.width / 2 - 62
            y: root.height - height - root.edge
            swing: root.play.swing
        }
    }
    Chip {
        visible: root.play.pitching && text !== ""
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height - height - 80
        height: 30
        color: root.room.atBat.tooSoon ? Theme.bad : Theme.violet
        icon: root.room.atBat.tooSoon ? "warning" : "star"
        text: root.room.atBat.tooSoon ? qsTr("TOO SOON: WAIT FOR THE THROW") : Array.from(root.play.balls).join(" + ")
    }
    Still {
        visible: !root.inningEnd && !(root.batting && (root.play.flying || root.play.homeRun))

        Lazy {
            x: root.width - width - root.edge
            y: root.height - height - root.edge
            sourceComponent: root.batting ? prompts : watch
        }
    }
    Cheers {
        x: root.edge
        y: root.height - height - 200
        width: 200
        height: 220
        atBat: root.room.atBat
    }
    Lazy {
        anchors.fill: parent
        active: root.game.practice.inLesson
        sourceComponent: LessonCoach {
            anchors.fill: parent
            game: root.game
        }
    }
    Callouts {
        anchors.fill: parent
        atBat: root.room.atBat
        run: root.run
        shot: root.room.shot
        held: root.room.status.reconnecting || root.room.status.timeCaller !== "" || root.room.status.waiting !== ""
    }
    Note {
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height - 160
        maxWidth: 700
        icon: "pause"
        text: !root.batting || root.room.pause.menuShown ? "" : root.room.pause.menuWanted ? qsTr("Pausing after this pitch…") : root.room.pause.switchedAway ? qsTr("PAUSED until you come back to this window") : ""
    }

    Component {
        id: prompts

        BatPrompts { game: root.game }
    }
    Component {
        id: watch

        CoopWatch { game: root.game }
    }
}
