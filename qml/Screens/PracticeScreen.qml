pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Sets up batting practice.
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
    leftActions: Button {
        text: qsTr("TAKE THE LESSON")
        symbol: "assist"
        onTriggered: root.practice.startLesson()
    }
    rightActions: CornerButton {
        id: start

        text: qsTr("STEP UP")
        symbol: "play"
        onTriggered: root.practice.start(parks.park.parkId, root.difficulty, root.pitch)
    }

    onBackPressed: navigator.back()

    LayoutColumn {
        spacing: 10
        transform: SlideIn { fromX: -120 }

        Layout.maximumWidth: Theme.upright ? root.width : 720

        ParkChoice {
            id: parks

            backdrop: root.backdrop
            player: root.player
            onParkChanged: root.difficulty = Math.min(root.difficulty, park.openDifficulties - 1)
        }
        // The batter stands here.
        Item {
            visible: Theme.upright

            Layout.fillHeight: true
        }
        Panel {
            title: qsTr("PITCH")

            LayoutGrid {
                columns: Math.ceil((root.practice.pitches.length + 1) / 2)
                columnSpacing: 10
                rowSpacing: 10

                Layout.leftMargin: 4
                Layout.rightMargin: 4

                Repeater {
                    model: [qsTr("MIXED"), ...root.practice.pitches]

                    Button {
                        required property int index
                        required property string modelData

                        implicitWidth: 100
                        stretch: true
                        text: modelData
                        chosen: index - 1 === root.pitch
                        symbol: chosen ? "check" : ""
                        onTriggered: root.pitch = index - 1
                    }
                }
            }
        }
        LayoutRow {
            spacing: 10

            Layout.fillHeight: false

            Panel {
                implicitWidth: 440
                title: qsTr("DIFFICULTY")

                DifficultyChoice {
                    difficulty: root.difficulty
                    open: parks.park.openDifficulties
                    onPicked: difficulty => root.difficulty = difficulty
                }
            }
            Panel {
                implicitWidth: 270
                title: qsTr("A HELPING HAND")

                Toggle {
                    implicitHeight: 44
                    text: qsTr("ASSIST")
                    on: root.settings.assist
                    onTriggered: root.settings.assist = !on
                }
            }
        }
    }
}
