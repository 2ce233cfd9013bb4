pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The one big thing in the middle of the screen.
Item {
    id: root

    required property AtBatModel atBat
    required property runView run
    required property shotView shot
    /// The game is held up, and a line above says why.
    property bool held: false
    /// An overlay's alert announces home runs and cleared innings.
    property bool repeated: false
    readonly property playView play: atBat.play
    readonly property countView count: atBat.count
    readonly property inningCard inning: run.inning
    readonly property bool inningEnd: shot.part === ShotPart.InningEnd
    /// Over the scoreboard.
    readonly property real line: Math.max(118 + Theme.scoreboardDrop(height), Math.min(118, height * 0.2)) + (held ? 82 : 0)

    Banner {
        id: whoIsUp

        visible: root.play.preRoll && (root.play.countdown > 0 || root.run.coop)
        x: (root.width - width - (countdown.visible ? countdown.width + 12 : 0)) / 2
        y: root.line
        size: root.count.batter.me ? 92 : 64
        maxWidth: 440
        color: root.count.batter.me ? Theme.gold : Theme.seatColour(root.count.batter.slot)
        title: root.count.batter.me ? qsTr("YOUR TURN!") : qsTr("%1 IS UP").arg(root.count.batter.name)
    }
    Chip {
        id: countdown

        visible: root.play.countdown > 0
        x: whoIsUp.x + whoIsUp.width + 12
        y: root.line
        width: height
        height: whoIsUp.size * 1.08
        color: Theme.night
        edge: whoIsUp.color
        edgeWidth: 3
        text: root.play.countdown
    }
    // At the side, since the camera keeps the ball in the middle.
    Slab {
        visible: root.play.flying && root.atBat.distanceFt > 30
        x: 34
        y: root.height * 0.38
        width: 236
        height: 100
        color: Theme.night

        Caption {
            x: 28
            y: 8
            text: qsTr("DISTANCE")
        }
        Heading {
            x: 22
            y: 24
            width: 196
            height: 76
            size: 76
            color: Theme.gold
            text: qsTr("%1 FT").arg(root.atBat.distanceFt)
        }
    }
    Tally {
        visible: root.play.homeRun && !root.play.turnOver && !root.held
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.repeated ? 290 : root.line
        play: root.play
        announces: !root.repeated
    }
    Banner {
        visible: root.play.call !== "" && !root.play.homeRun && !root.play.turnOver && !root.held
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.line
        size: 64
        title: root.play.call
        detail: root.play.callDetail
        color: root.play.single ? Theme.good : root.play.out ? Theme.bad : Theme.cream
    }
    Banner {
        visible: root.play.turnOver
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.line
        size: 72
        title: root.play.goalReached ? qsTr("GOAL REACHED!") : qsTr("TURN OVER")
        detail: root.count.turnPoints > 0 ? qsTr("+%1 THIS TURN").arg(Theme.number(root.count.turnPoints)) : ""
        color: root.play.goalReached ? Theme.good : Theme.cream
    }
    Banner {
        visible: root.inningEnd && !(root.repeated && root.inning.cleared)
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.line
        size: 84
        title: root.inning.cleared ? qsTr("INNING %1 CLEARED!").arg(root.inning.number) : qsTr("OUT OF OUTS…")
        detail: qsTr("%1 OF %2").arg(Theme.number(root.inning.score)).arg(Theme.number(root.inning.goal))
        color: root.inning.cleared ? Theme.good : Theme.bad
    }
}
