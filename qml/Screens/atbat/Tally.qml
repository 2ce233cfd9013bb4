pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// A home run being counted: feet × mult, step by step, and then the points.
LayoutColumn {
    id: root

    required property playView play
    required property bool announces
    readonly property tallyCard tally: play.tally

    spacing: 6

    Banner {
        visible: root.announces
        size: 76
        title: root.play.big ? qsTr("MONSTER HOME RUN!") : root.play.call

        Layout.alignment: Qt.AlignHCenter
    }
    Chip {
        visible: text !== ""
        color: Theme.night
        text: root.play.flight

        Layout.alignment: Qt.AlignHCenter
    }
    Chip {
        visible: root.play.perfectBucket
        implicitHeight: 40
        color: Theme.good
        icon: "star"
        text: qsTr("PERFECT BUCKET!")

        Layout.alignment: Qt.AlignHCenter
    }
    LayoutRow {
        spacing: 4

        Layout.alignment: Qt.AlignHCenter

        Factor {
            color: Theme.sky
            text: qsTr("%1 FT").arg(Theme.number(root.tally.feet))
        }
        Factor {
            color: Theme.bad
            text: qsTr("× %1").arg(Theme.mult(root.tally.mult))
        }
        Factor {
            visible: root.tally.done
            color: Theme.gold
            text: "+" + Theme.number(root.play.points)
        }
    }
    Rectangle {
        visible: root.tally.steps.length > 0
        implicitWidth: steps.width + 32
        implicitHeight: steps.height + 12
        radius: Theme.radius
        color: Theme.night
        border.color: Theme.line

        Layout.alignment: Qt.AlignHCenter

        Column {
            id: steps

            anchors.centerIn: parent

            Heading {
                visible: root.tally.earlierSteps > 0
                height: 20
                size: 17
                text: qsTr("%1 MORE BEFORE THESE").arg(root.tally.earlierSteps)
                color: Theme.muted
            }
            ViewRepeater {
                of: Array.from(root.tally.steps)

                Heading {
                    required property string card
                    required property int index

                    height: 26
                    size: 23
                    text: card
                    color: index === root.tally.steps.length - 1 ? Theme.gold : Theme.cream
                }
            }
        }
    }
    Chip {
        visible: text !== ""
        implicitHeight: 28
        color: Theme.bad
        text: root.play.callDetail

        Layout.alignment: Qt.AlignHCenter
        Layout.maximumWidth: Math.min(implicitWidth, 600)
    }

    component Factor: Chip {
        implicitHeight: 62
        ink: Theme.night
    }
}
