pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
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

    LayoutColumn {
        anchors.left: parent.left
        anchors.top: parent.top
        anchors.leftMargin: 20
        anchors.topMargin: 10
        width: Theme.upright ? 600 : 430
        spacing: 8

        Panel {
            padding: 16
            spacing: 8
            transform: SlideIn {
                id: entrance

                fromX: -200
            }

            Layout.minimumHeight: 212

            LayoutRow {
                spacing: 10

                IconCount {
                    count: root.step
                    total: root.lesson.steps
                    icon: "check"
                    color: Theme.good
                }
                Caption { text: qsTr("LESSON · STEP %1 OF %2").arg(Math.min(root.step + 1, root.lesson.steps)).arg(root.lesson.steps) }
            }
            Heading {
                size: 48
                color: Theme.gold
                text: root.lesson.title

                Layout.preferredHeight: 46
            }
            Paragraph {
                font.pixelSize: Theme.largeText
                text: root.lesson.task
            }
            IconCount {
                visible: total > 0
                count: root.lesson.ballsLeft
                total: root.lesson.bucketSize
                size: 36

                Accessible.role: Accessible.Indicator
                Accessible.name: qsTr("Balls left: %1").arg(count)
            }
            LayoutRow {
                spacing: 6

                Repeater {
                    model: root.lesson.buttons

                    KeyHint {
                        required property string modelData

                        key: modelData
                    }
                }
            }
        }
        Panel {
            visible: root.lesson.advice !== ""
            padding: 12
            color: Theme.cream
            border.width: 0

            LayoutRow {
                spacing: 12

                Icon {
                    icon: "chat"
                    size: 24
                    color: Theme.night
                }
                Paragraph {
                    color: Theme.night
                    font.pixelSize: Theme.largeText
                    font.weight: Font.Bold
                    text: root.lesson.advice
                    Accessible.role: Accessible.AlertMessage
                }
            }
        }
    }
    Button {
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.rightMargin: 24
        anchors.topMargin: 58
        implicitHeight: 38
        text: qsTr("SKIP LESSON")
        focusPolicy: Qt.NoFocus
        onTriggered: root.practice.skipLesson()
    }

    // Where the ball will cross the plate.
    Item {
        id: mark

        visible: root.lesson.marked
        x: root.zone.x + root.zone.width * (1 + root.lesson.mark) / 2
        y: root.zone.y
        height: root.zone.height

        Icon {
            visible: root.step === 0
            anchors.centerIn: parent
            icon: "ball"
            size: 44
        }
        Repeater {
            model: [Theme.night, Theme.gold]

            Icon {
                required property int index
                required property color modelData

                anchors.horizontalCenter: mark.horizontalCenter
                anchors.top: mark.bottom
                anchors.topMargin: -4 - 3 * index
                icon: "triangle"
                size: 32
                color: modelData
            }
        }
    }
    // Not a Chip, whose flip would make the cue late.
    SlantedRow {
        visible: cue.text !== ""
        x: root.zone.x + (root.zone.width - width) / 2
        y: root.zone.y + root.zone.height + 36
        implicitHeight: 68
        color: root.lesson.cueIsSwing ? Theme.gold : Theme.night

        Heading {
            id: cue

            size: 52
            color: root.lesson.cueIsSwing ? Theme.night : Theme.cream
            text: root.lesson.cue
        }
    }
}
