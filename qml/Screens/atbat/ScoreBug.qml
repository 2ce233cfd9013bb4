pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The inning, the score against the goal, and the count.
Row {
    id: root

    required property runView run
    required property countView count
    required property int score
    property bool showsScore: true
    /// A replay has no perks to work it out from.
    property bool showsMult: true

    spacing: 3

    Slab {
        visible: root.showsScore && !root.run.practice
        width: 66
        height: 70
        color: root.run.inning.pitcher.boss ? Theme.bad : Theme.cream

        Caption {
            anchors.horizontalCenter: parent.horizontalCenter
            anchors.horizontalCenterOffset: 3
            y: 5
            text: root.run.inning.pitcher.boss ? qsTr("BOSS") : qsTr("INN")
            color: Theme.night
        }
        Heading {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 20
            height: 50
            size: 50
            text: root.run.inning.number
            color: Theme.night
        }
    }
    Slab {
        visible: root.showsScore
        width: 250
        height: 70
        color: Theme.night

        Counter {
            id: total

            x: 20
            y: root.run.practice ? 11 : 4
            width: Math.min(implicitWidth, 128)
            height: 50
            size: 50
            value: root.score
            color: Theme.gold
        }
        Heading {
            x: total.x + total.width + 6
            y: 19
            width: 236 - x
            height: 32
            horizontalAlignment: Text.AlignRight
            size: 26
            text: root.run.practice ? qsTr("PRACTICE") : qsTr("GOAL %1").arg(Theme.number(root.run.inning.goal))
        }
        Meter {
            visible: !root.run.practice
            x: 16
            y: 54
            width: 216
            color: Theme.raised
            fill: value >= 1 ? Theme.good : Theme.gold
            value: root.score / Math.max(1, root.run.inning.goal)
        }
    }
    Slab {
        width: 86
        height: 70

        Bases {
            x: 19
            y: 6
            runners: root.count.runners
        }
        Heading {
            x: 4
            y: 46
            width: 72
            height: 22
            horizontalAlignment: Text.AlignHCenter
            size: 19
            text: !root.showsMult ? qsTr("%1 ON").arg(root.count.runners) : qsTr("MULT ×%1").arg(Number(root.count.runnerMult.toFixed(2)))
            color: root.count.runners > 0 ? Theme.gold : Theme.muted
        }
    }
    Slab {
        width: Math.max(bucket.width, 120) + 100
        height: 70

        Heading {
            x: 20
            y: 9
            width: 60
            size: 19
            text: qsTr("STRIKES")
            color: Theme.muted
        }
        Pips {
            x: 84
            y: 11
            count: root.count.strikes
            total: 3
            icon: "cross"
            color: Theme.bad
            size: 18
            Accessible.name: qsTr("Strikes: %1").arg(count)
        }
        Heading {
            x: 15
            y: 39
            width: 60
            size: 19
            text: qsTr("BUCKET")
            color: Theme.muted
        }
        Pips {
            id: bucket

            x: 79
            y: 42
            spacing: 2
            count: Math.min(root.count.bucket, 16)
            total: Math.min(root.count.fullBucket, 16)
            size: 14
            Accessible.name: qsTr("Balls left: %1").arg(root.count.bucket)
        }
    }
}
