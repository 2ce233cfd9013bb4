pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The HUD. The batter and those who watch see the same one, but for its lower right corner.
// It keeps clear of the park's signs, which stand in a band from 110 to 230.
FocusArea {
    id: root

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
    readonly property rect zone: Qt.rect(strikeZone.rect.x / Theme.unit, strikeZone.rect.y / Theme.unit, strikeZone.rect.width / Theme.unit, strikeZone.rect.height / Theme.unit)
    readonly property int edge: 20

    onEscaped: room.shot.skippable ? room.skip() : room.pause.menuWanted = !room.pause.menuWanted

    CachedLayer {
        visible: !root.practice.inLesson
        rim: 8
        transform: Entrance { fromY: -100 }

        ScoreBug {
            // An overlay's score takes the place of its own.
            x: root.edge + (root.repeated ? 330 : 8)
            y: 10
            run: root.run
            count: root.count
            showsScore: !root.repeated
            score: root.run.inning.score - root.play.tally.heldPoints
        }
    }
    CachedLayer {
        visible: !root.run.practice && !root.repeated
        rim: 4
        transform: Entrance { fromX: -200 }

        CoopStrip {
            x: root.edge - 1
            y: 83
            coop: root.run.coop
            count: root.count
        }
    }

    CachedLayer {
        rim: 10

        Row {
            x: root.width - width - root.edge - 2
            y: 10
            spacing: 6

            Wind {
                height: 38
                park: root.run.park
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
                launcher: root.launcher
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
    CachedLayer {
        visible: !root.repeated && !root.practice.inLesson

        Feed {
            x: root.edge
            y: plate.y + plate.vacant - height - 6
            lines: root.room.feed
        }
    }

    CachedLayer {
        visible: root.count.batter.taken
        rim: 8
        transform: Entrance { fromX: -300 }

        BatterPlate {
            id: plate

            x: root.edge
            y: root.height - height - root.edge
            count: root.count
            fired: root.play.fired
            heldPoints: root.play.tally.heldPoints
        }
    }
    ChargeRing {
        visible: root.batting && root.room.shot.part === ShotPart.None && !root.play.flying && !root.play.homeRun && (charge > 0 || root.play.call === "" && !root.play.swing.made)
        x: root.count.batter.leftHanded ? root.zone.left - width - 26 : root.zone.right + 26
        y: root.zone.y + (root.zone.height - height) / 2
        charge: root.room.atBat.charge
        aim: root.room.atBat.aim
    }
    // Across the plate from the batter.
    CachedLayer {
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
    CachedLayer {
        visible: !root.inningEnd && !(root.batting && (root.play.flying || root.play.homeRun))

        Lazy {
            x: root.width - width - root.edge
            y: root.height - height - root.edge
            sourceComponent: root.batting ? prompts : watch
        }
    }
    Cheers {
        x: root.width - width - 84
        y: root.height - height - 246
        width: 200
        height: 220
        atBat: root.room.atBat
    }
    Lazy {
        anchors.fill: parent
        active: root.practice.inLesson
        sourceComponent: LessonCoach {
            anchors.fill: parent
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

        BatPrompts {
            input: root.input
            settings: root.settings
        }
    }
    Component {
        id: watch

        CoopWatch {
            input: root.input
            room: root.room
        }
    }
}
