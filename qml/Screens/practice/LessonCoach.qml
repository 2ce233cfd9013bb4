pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The lesson's part of the HUD: the task, a word on the last try, and cues at the plate.
Item {
    id: root

    required property PracticeModel practice
    required property rect zone
    readonly property lessonView lesson: practice.lesson
    readonly property int step: lesson.step

    onStepChanged: entrance.slide.restart()

    Panel {
        id: card

        x: 20
        y: 10
        width: 430
        height: Math.max(212, words.height + 2 * padding)
        padding: 16
        transform: Entrance {
            id: entrance

            fromX: -200
        }

        Column {
            id: words

            width: parent.width
            spacing: 8

            Row {
                spacing: 10

                Pips {
                    anchors.verticalCenter: parent.verticalCenter
                    count: root.step
                    total: root.lesson.steps
                    icon: "check"
                    color: Theme.good
                }
                Caption { text: qsTr("LESSON · STEP %1 OF %2").arg(Math.min(root.step + 1, root.lesson.steps)).arg(root.lesson.steps) }
            }
            Heading {
                width: parent.width
                height: 46
                size: 48
                color: Theme.gold
                text: root.lesson.title
            }
            Body {
                width: parent.width
                font.pixelSize: Theme.largeText
                wrapMode: Text.Wrap
                text: root.lesson.task
            }
            Row {
                Repeater {
                    model: root.lesson.buttons

                    Prompt {
                        required property string modelData

                        key: modelData
                        rightPadding: 6
                    }
                }
            }
        }
    }
    Rectangle {
        visible: root.lesson.advice !== ""
        x: card.x
        y: card.y + card.height + 8
        width: card.width
        height: advice.height + 24
        radius: Theme.radius
        color: Theme.cream

        Icon {
            x: 14
            anchors.verticalCenter: parent.verticalCenter
            icon: "chat"
            size: 24
            color: Theme.night
        }
        Body {
            id: advice

            x: 50
            y: 12
            width: parent.width - x - 14
            color: Theme.night
            font.pixelSize: Theme.largeText
            font.weight: Font.Bold
            wrapMode: Text.Wrap
            text: root.lesson.advice
            Accessible.role: Accessible.AlertMessage
        }
    }
    Button {
        x: root.width - width - 24
        y: 58
        height: 38
        text: qsTr("SKIP LESSON")
        focusPolicy: Qt.NoFocus
        onTriggered: root.practice.skipLesson()
    }

    Item {
        visible: root.lesson.marked
        x: root.zone.x + root.zone.width * (1 + root.lesson.mark) / 2
        y: root.zone.y

        Icon {
            visible: root.step === 0
            x: -size / 2
            y: (root.zone.height - size) / 2
            icon: "ball"
            size: 44
        }
        Repeater {
            model: [Theme.night, Theme.gold]

            Icon {
                required property int index
                required property color modelData

                x: -size / 2
                y: root.zone.height - 4 - 3 * index
                icon: "triangle"
                size: 32
                color: modelData
            }
        }
    }
    // No Chip, whose flip would make the cue late.
    Slab {
        visible: cue.text !== ""
        x: root.zone.x + (root.zone.width - width) / 2
        y: root.zone.y + root.zone.height + 36
        width: cue.implicitWidth + 48
        height: 68
        color: root.lesson.cueIsSwing ? Theme.gold : Theme.night

        Heading {
            id: cue

            anchors.centerIn: parent
            size: 52
            color: root.lesson.cueIsSwing ? Theme.night : Theme.cream
            text: root.lesson.cue
        }
    }
}
