pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Sets up a solo run: the park, the batter, the difficulty and the seed.
Page {
    id: root

    required property BackdropModel backdrop
    required property RoomLauncher launcher
    required property Navigator navigator
    required property PlayerModel player
    property int difficulty: 0
    readonly property batterCard batter: player.batter

    title: qsTr("SOLO RUN")
    subtitle: qsTr("Reach each inning’s goal before your outs run out.")
    backing: 720
    mainButton: start
    footnote: Note {
        anchors.right: parent.right
        maxWidth: parent.width
        icon: "warning"
        text: root.player.saves.solo ? qsTr("This replaces your saved run.") : ""
    }
    rightActions: CornerButton {
        id: start

        text: qsTr("START RUN")
        symbol: "play"
        onTriggered: root.launcher.startSolo(parks.park.parkId, root.difficulty, seed.text)
    }

    onBackPressed: navigator.back()

    LayoutGrid {
        columnSpacing: 60
        rowSpacing: 10
        transform: SlideIn { fromX: -120 }

        ParkChoice {
            id: parks

            backdrop: root.backdrop
            player: root.player
            onParkChanged: root.difficulty = Math.min(root.difficulty, park.openDifficulties - 1)

            Layout.fillWidth: Theme.upright
        }
        // The batter stands in this cell: under the card, or in an upright window beside it.
        Item {
            Layout.row: Theme.upright ? 1 : 0
            Layout.column: Theme.upright ? 0 : 1
            Layout.rowSpan: Theme.upright ? 1 : 3
            Layout.fillWidth: true
            Layout.fillHeight: true

            Panel {
                anchors.left: parent.left
                anchors.bottom: parent.bottom
                anchors.leftMargin: Theme.upright ? 0 : parent.width - width
                anchors.bottomMargin: Theme.upright ? 0 : parent.height - height
                width: Math.min(parent.width, 430)
                title: root.batter.name
                note: (root.batter.leftHanded ? qsTr("LEVEL %1 · BATS LEFT") : qsTr("LEVEL %1 · BATS RIGHT")).arg(root.batter.level)

                PerkText { words: root.batter.text }
            }
        }
        Panel {
            title: qsTr("BATTER")

            Layout.row: Theme.upright ? 2 : 1
            Layout.column: 0
            Layout.maximumWidth: parks.width

            ScrollRow {
                ViewRepeater {
                    of: root.player.batters

                    BatterTile {
                        chosen: card.batterId === root.batter.batterId
                        onTriggered: root.player.chooseBatter(card.batterId)
                    }
                }
            }
        }
        LayoutRow {
            spacing: 10

            Layout.row: Theme.upright ? 3 : 2
            Layout.column: 0
            Layout.fillHeight: false
            Layout.maximumWidth: parks.width
            Layout.alignment: Qt.AlignTop

            Panel {
                implicitWidth: 440
                title: qsTr("DIFFICULTY")
                note: [qsTr("REWARDS ×1"), qsTr("REWARDS ×1.5"), qsTr("REWARDS ×2.5")][root.difficulty]

                DifficultyChoice {
                    difficulty: root.difficulty
                    open: parks.park.openDifficulties
                    onPicked: difficulty => root.difficulty = difficulty
                }
            }
            Panel {
                implicitWidth: 270
                title: qsTr("SEED")
                note: seed.length > 0 ? qsTr("OFF THE LEADERBOARD") : ""

                Field {
                    id: seed

                    implicitHeight: 44
                    placeholderText: qsTr("Random")
                    validator: RegularExpressionValidator { regularExpression: /\d{0,10}/ }
                    Accessible.name: qsTr("Seed")
                }
            }
        }
    }
}
