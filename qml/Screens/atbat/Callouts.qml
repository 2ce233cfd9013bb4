pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The HUD's large announcements: a boss, who is up, the call, the tally and the inning's end.
Item {
    id: root

    required property AtBatModel atBat
    required property runView run
    required property shotView shot
    /// The game is waiting, and the status banner above says why.
    property bool held: false
    /// An overlay's alert announces home runs and cleared innings.
    property bool repeated: false
    /// Something else lies where a low tally would.
    property bool bottomIsTaken: false
    /// The width at the left that the lesson's card takes, and that callouts keep out of.
    property real leftInset: 0
    readonly property playView play: atBat.play
    readonly property countView count: atBat.count
    readonly property inningCard inning: run.inning
    readonly property bool inningEnd: shot.part === ShotPart.InningEnd
    /// The top of a callout, which lies over the park's scoreboard.
    readonly property real line: Math.max(112, Theme.parkY(118, width, height)) + (held ? 82 : 0)

    /// How far from the middle something of that width must move to clear the inset.
    function offsetFor(itemWidth: real): real {
        return leftInset > 0 ? Math.max(0, leftInset - (width - itemWidth) / 2) : 0;
    }

    LazyLoader {
        anchors.fill: parent
        active: root.shot.bossEnters
        sourceComponent: BossEntrance {
            pitcher: root.inning.pitcher
            taunt: root.shot.taunt
        }
    }
    // It stands aside for a boss, opposite their name.
    LayoutRow {
        visible: root.play.preRoll && (root.play.countdown > 0 || root.run.coop)
        x: root.shot.bossEnters ? root.width - width - 36 : (root.width - width) / 2 + root.offsetFor(width)
        y: root.shot.bossEnters ? root.height - height - 78 : root.line
        spacing: 12

        Banner {
            id: whoIsUp

            size: root.shot.bossEnters ? 46 : root.count.batter.me ? 92 : 64
            maxWidth: root.shot.bossEnters ? 270 : 560
            color: root.count.batter.me ? Theme.gold : Theme.seatColour(root.count.batter.slot)
            title: root.count.encore ? qsTr("ENCORE!") : root.count.batter.me ? qsTr("YOUR TURN!") : qsTr("%1 IS UP").arg(Theme.isolated(root.count.batter.name))
            detail: !root.count.encore ? "" : root.count.batter.me ? qsTr("YOUR TURN: A COIN FOR EACH HOME RUN") : qsTr("%1 IS UP").arg(Theme.isolated(root.count.batter.name))
        }
        Chip {
            visible: root.play.countdown > 0
            implicitWidth: implicitHeight
            implicitHeight: whoIsUp.size * 1.08
            color: Theme.night
            edge: whoIsUp.color
            edgeWidth: 3
            text: root.play.countdown

            Layout.alignment: Qt.AlignTop
        }
    }
    // At the side, since the camera keeps the ball in the middle. Its size is fixed, as its number
    // changes with every frame.
    SlantedBox {
        visible: root.play.flying && root.atBat.distanceFt > 30
        anchors.left: parent.left
        anchors.leftMargin: root.leftInset > 0 ? root.width - width - 34 : 34
        anchors.verticalCenter: parent.verticalCenter
        anchors.verticalCenterOffset: -40
        width: 236
        height: 100
        color: Theme.night

        Caption {
            anchors.left: parent.left
            anchors.right: parent.right
            anchors.top: parent.top
            anchors.margins: 28
            anchors.topMargin: 7
            text: qsTr("DISTANCE")
        }
        Heading {
            anchors.fill: parent
            anchors.leftMargin: 22
            anchors.rightMargin: 18
            anchors.topMargin: 22
            size: 76
            color: Theme.gold
            text: qsTr("%1 FT").arg(root.atBat.distanceFt)
        }
    }
    FlyingPoints {
        id: stars

        from: Qt.point(tally.x + tally.width / 2 - 90, tally.y + tally.height - 150 * tally.scale)
        to: Qt.point(root.run.practice ? 90 : 160, 40)
        payoff: root.play.tally.payoff
    }
    // On the grass under the landing and the park's scoreboard, or in the sky over them. An overlay's
    // alert has the sky, and then the cards go to the lower right.
    Tally {
        id: tally

        readonly property bool low: (root.atBat.tallyIsLow && !root.bottomIsTaken) || root.repeated
        readonly property real skyEnds: Theme.parkY(316, root.width, root.height)
        /// A picture as small as the dashboard's would put the total against the score.
        readonly property real pastScore: low || Theme.upright ? 0 : 360 + 210 * scale - root.width / 2
        readonly property bool done: visible && root.play.tally.done

        visible: root.play.tally.shown && !root.held && !(low && root.bottomIsTaken)
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.horizontalCenterOffset: root.repeated ? (root.width - width) / 2 : Math.max(pastScore, root.offsetFor(width))
        y: (low ? root.height - (Theme.upright ? 330 : 6) : skyEnds) - height
        scale: Math.max(0.7, Math.min(1, (skyEnds - 76) / height))
        transformOrigin: Item.Bottom
        play: root.play
        cardsOnly: root.repeated

        onDoneChanged: if (done && !root.repeated && root.leftInset === 0) stars.launch()
    }
    Callout {
        visible: root.play.call !== "" && (!root.play.homeRun || root.play.encore && !root.repeated) && !root.play.turnOver && !root.held
        size: 64
        title: root.play.call
        detail: root.play.callDetail
        color: root.play.homeRun ? Theme.gold : root.play.single ? Theme.good : root.play.out ? Theme.bad : Theme.cream
    }
    Callout {
        visible: root.play.turnOver
        // After a home run an overlay's alert still has the usual place.
        y: root.repeated && root.play.homeRun ? root.height - height - (Theme.upright ? 330 : 18) : root.line
        size: 72
        title: root.play.encore ? qsTr("ENCORE OVER") : root.play.goalReached ? qsTr("GOAL REACHED!") : root.play.passed ? qsTr("BAT PASSED ON") : qsTr("TURN OVER")
        detail: root.play.encore ? (root.count.encoreCoins > 0 ? qsTr("COINS EARNED: %1").arg(root.count.encoreCoins) : "") : root.count.turnPoints > 0 ? qsTr("+%1 THIS TURN").arg(Theme.number(root.count.turnPoints)) : ""
        color: root.play.goalReached ? Theme.good : Theme.cream
    }
    Callout {
        visible: root.inningEnd && !(root.repeated && root.inning.cleared)
        // A replayed swing has the middle of the picture.
        anchors.horizontalCenterOffset: root.shot.slowReplay ? 44 - (root.width - width) / 2 : 0
        y: root.shot.slowReplay ? root.height - height - 18 : root.line
        size: root.shot.slowReplay ? 62 : 84
        title: root.inning.cleared ? qsTr("INNING %1 CLEARED!").arg(root.inning.number) : qsTr("OUT OF OUTS…")
        detail: qsTr("%1 OF %2").arg(Theme.number(root.inning.score)).arg(Theme.number(root.inning.goal)) + (!root.inning.cleared || !root.run.dare.dareId ? "" : " · " + (root.run.dare.met ? qsTr("DARE WON") : qsTr("DARE LOST")))
        color: root.inning.cleared ? Theme.good : Theme.bad
    }

    component Callout: Banner {
        anchors.horizontalCenter: root.horizontalCenter
        anchors.horizontalCenterOffset: root.offsetFor(width)
        y: root.line
        maxWidth: 560
    }
}
