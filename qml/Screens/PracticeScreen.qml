pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

Page {
    id: root

    required property BackdropModel backdrop
    required property Navigator navigator
    required property PlayerModel player
    required property PracticeModel practice
    required property SettingsModel settings
    property int difficulty: 0
    /// −1 is the pitcher's own mix.
    property int pitch: -1

    title: qsTr("PRACTICE")
    subtitle: qsTr("No outs and no goal. Every swing is explained.")
    backing: 720
    mainButton: start

    onBackPressed: navigator.back()

    Column {
        x: Theme.margin
        y: root.contentTop
        width: 720
        spacing: 10
        transform: Entrance { fromX: -120 }

        ParkChoice {
            id: parks

            backdrop: root.backdrop
            player: root.player
            onParkChanged: root.difficulty = Math.min(root.difficulty, park.openDifficulties - 1)
        }
        Panel {
            width: parent.width
            height: 164
            title: qsTr("PITCH")

            Grid {
                x: 4
                columns: Math.ceil((root.practice.pitches.length + 1) / 2)
                spacing: 10

                Repeater {
                    model: [qsTr("MIXED"), ...root.practice.pitches]

                    Button {
                        required property int index
                        required property string modelData

                        width: 163
                        text: modelData
                        chosen: index - 1 === root.pitch
                        symbol: chosen ? "check" : ""
                        onTriggered: root.pitch = index - 1
                    }
                }
            }
        }
        Row {
            spacing: 10

            Panel {
                width: 440
                height: 102
                title: qsTr("DIFFICULTY")

                DifficultyChoice {
                    x: 4
                    width: parent.width - 8
                    difficulty: root.difficulty
                    open: parks.park.openDifficulties
                    onPicked: difficulty => root.difficulty = difficulty
                }
            }
            Panel {
                width: 270
                height: 102
                title: qsTr("A HELPING HAND")

                Toggle {
                    anchors.fill: parent
                    text: qsTr("ASSIST")
                    on: root.settings.assist
                    onTriggered: root.settings.assist = !on
                }
            }
        }
    }
    Button {
        x: Theme.margin + 716 - width
        y: root.height - height - Theme.margin
        text: qsTr("TAKE THE LESSON")
        symbol: "assist"
        onTriggered: root.practice.startLesson()
    }
    CornerButton {
        id: start

        text: qsTr("STEP UP")
        symbol: "play"
        onTriggered: root.practice.start(parks.park.parkId, root.difficulty, root.pitch)
    }
}
