pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The end of a run: the line score, the box score, the spray chart and what it paid.
Page {
    id: root

    required property RoomLauncher launcher
    required property RoomModel room
    required property WindowActions windowActions
    readonly property runView run: room.run
    readonly property resultsView results: room.results

    title: run.won ? qsTr("MAP BEATEN!") : qsTr("GAME OVER")
    subtitle: qsTr("%1 · %2 · SEED %3").arg(run.park.name).arg(run.difficulty).arg(run.seed)
    backText: ""
    dimmed: true
    mainButton: again.visible ? again : home
    headerItems: Item {
        implicitWidth: logo.width

        SvgImage {
            id: logo

            anchors.centerIn: parent
            width: 146
            height: 84
            name: "logo"
        }
    }
    leftActions: [
        Button {
            id: home

            main: root.mainButton === home
            implicitHeight: 44
            text: qsTr("MAIN MENU")
            symbol: "left"
            onTriggered: root.launcher.askToLeave()
        },
        CardsButton { pause: root.room.pause },
        Button {
            text: qsTr("SAVE PICTURE")
            symbol: "camera"
            onTriggered: root.windowActions.savePicture()
        }
    ]
    rightActions: CornerButton {
        id: again

        visible: root.room.mayPlayAgain
        text: qsTr("PLAY AGAIN")
        symbol: "reroll"
        onTriggered: root.launcher.playAgain()
    }

    LayoutColumn {
        spacing: 10
        transform: SlideIn { fromY: 80 }

        Panel {
            padding: 12

            LineScore { run: root.run }
        }
        LayoutGrid {
            columns: Theme.upright ? 1 : 2
            columnSpacing: 10
            rowSpacing: 10

            LayoutColumn {
                spacing: 10

                Layout.preferredWidth: 820

                Panel {
                    id: boxScore

                    implicitHeight: 58 + 70 * Math.min(4, root.results.players.length)
                    title: qsTr("BOX SCORE")
                    note: qsTr("%1 OF %2 INNINGS CLEARED").arg(root.run.inningsCleared).arg(root.run.innings.length)

                    Layout.fillHeight: true

                    // Players who left keep their rows, so there may be more than four.
                    ScrollColumn {
                        spacing: 0

                        ViewRepeater {
                            of: root.results.players

                            BoxScoreRow {
                                implicitHeight: Math.max(58, Math.floor((boxScore.height - 58) / root.results.players.length))
                                showsCards: root.results.players.length > 1
                                activeFocusOnTab: root.results.players.length > 4
                            }
                        }
                    }
                }
                FinalBuild {
                    visible: root.results.players.length === 1
                    player: root.run.team[0] ?? root.run.me

                    Layout.fillHeight: true
                }
            }
            Panel {
                implicitWidth: 390
                implicitHeight: 280
                title: qsTr("SPRAY CHART")
                note: qsTr("HOME RUNS: %1").arg(root.results.homeRuns)
                accent: Theme.good

                Layout.fillHeight: true

                SprayChart { results: root.results }
            }
        }
        LazyLoader {
            visible: active
            active: root.results.award.paid
            sourceComponent: AwardPanel { award: root.results.award }

            Layout.fillWidth: true
        }
    }
}
