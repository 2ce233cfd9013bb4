pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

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
            height: 184
            title: qsTr("BATTER")

            Row {
                spacing: 10

                ViewRepeater {
                    of: root.player.batters

                    BatterTile {
                        width: Math.min(120, 702 / root.player.batters.length - 10)
                        chosen: card.batterId === root.batter.batterId
                        onTriggered: root.player.chooseBatter(card.batterId)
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
                note: [qsTr("REWARDS ×1"), qsTr("REWARDS ×1.5"), qsTr("REWARDS ×2.5")][root.difficulty]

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
                title: qsTr("SEED")
                note: seed.length > 0 ? qsTr("OFF THE LEADERBOARD") : ""

                Field {
                    id: seed

                    width: parent.width
                    placeholderText: qsTr("Random")
                    validator: RegularExpressionValidator { regularExpression: /\d{0,10}/ }
                    Accessible.name: qsTr("Seed")
                }
            }
        }
    }

    Panel {
        x: root.width - width - Theme.margin
        y: 22
        width: 412
        height: 92 + 20 * Theme.textScale * Theme.textScale
        title: root.batter.name
        note: (root.batter.leftHanded ? qsTr("LEVEL %1 · BATS LEFT") : qsTr("LEVEL %1 · BATS RIGHT")).arg(root.batter.level)

        PerkText {
            anchors.fill: parent
            words: root.batter.text
        }
    }
    Note {
        x: Theme.margin + 716 - width
        anchors.verticalCenter: start.verticalCenter
        icon: "warning"
        text: root.player.saves.solo ? qsTr("This replaces your saved run.") : ""
    }
    CornerButton {
        id: start

        text: qsTr("START RUN")
        symbol: "play"
        onTriggered: root.launcher.startSolo(parks.park.parkId, root.difficulty, seed.text)
    }
}
