pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// A home run being counted: feet × mult, step by step, and then the points.
Column {
    id: root

    required property playView play
    required property bool announces
    readonly property tallyCard tally: play.tally

    spacing: 6

    Banner {
        visible: root.announces
        anchors.horizontalCenter: parent.horizontalCenter
        height: 88
        size: 76
        title: root.play.big ? qsTr("MONSTER HOME RUN!") : root.play.call
    }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: 4

        Factor {
            color: Theme.sky
            text: qsTr("%1 FT").arg(Theme.number(root.tally.feet))
        }
        Factor {
            color: Theme.bad
            text: qsTr("× %1").arg(Number(root.tally.mult.toFixed(2)))
        }
        Factor {
            visible: root.tally.done
            color: Theme.gold
            text: "+" + Theme.number(root.play.points)
        }
    }
    Rectangle {
        visible: root.tally.steps.length > 0
        anchors.horizontalCenter: parent.horizontalCenter
        width: steps.width + 32
        height: steps.height + 12
        radius: Theme.radius
        color: Theme.night
        border.color: Theme.line

        Column {
            id: steps

            anchors.centerIn: parent

            ViewRepeater {
                of: Array.from(root.tally.steps).slice(-4)

                Heading {
                    required property string card
                    required property int index

                    height: 26
                    size: 23
                    text: card
                    color: index === Math.min(3, root.tally.steps.length - 1) ? Theme.gold : Theme.cream
                }
            }
        }
    }
    Chip {
        visible: text !== ""
        anchors.horizontalCenter: parent.horizontalCenter
        height: 28
        color: Theme.bad
        text: root.play.callDetail
    }

    component Factor: Chip {
        height: 62
        ink: Theme.night
    }
}
