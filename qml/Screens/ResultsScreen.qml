pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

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

    Art {
        x: root.width - width - Theme.margin
        y: 6
        width: 146
        height: 84
        name: "logo"
    }
    Column {
        id: sheet

        x: Theme.margin
        y: (root.contentTop + root.contentBottom - height) / 2
        width: root.width - 2 * x
        spacing: 10
        transform: Entrance { fromY: 80 }

        Panel {
            width: sheet.width
            height: 88
            padding: 12

            LineScore {
                anchors.fill: parent
                run: root.run
            }
        }
        Row {
            spacing: 10

            Column {
                width: sheet.width - chart.width - 10
                spacing: 10

                Panel {
                    width: parent.width
                    height: build.visible ? 146 : chart.height
                    title: qsTr("BOX SCORE")
                    note: qsTr("%1 OF %2 INNINGS CLEARED").arg(root.run.inningsCleared).arg(root.run.innings.length)

                    Column {
                        id: rows

                        anchors.fill: parent

                        ViewRepeater {
                            of: root.results.players

                            BoxRow {
                                width: rows.width
                                height: rows.height / root.results.players.length
                            }
                        }
                    }
                }
                FinalBuild {
                    id: build

                    visible: root.results.players.length === 1
                    width: parent.width
                    height: chart.height - 156
                    player: root.run.team[0] ?? root.run.me
                }
            }
            Panel {
                id: chart

                width: 410
                height: 332
                title: qsTr("SPRAY CHART")
                note: qsTr("HOME RUNS: %1").arg(root.results.homeRuns)
                accent: Theme.good

                SprayChart {
                    anchors.fill: parent
                    results: root.results
                }
            }
        }
        Lazy {
            active: root.results.award.paid

            sourceComponent: AwardPanel {
                width: sheet.width
                height: 88
                award: root.results.award
            }
        }
    }

    Row {
        x: Theme.margin + 4
        y: root.height - height - Theme.margin
        spacing: 14

        Button {
            id: home

            main: root.mainButton === home
            height: 44
            text: qsTr("MAIN MENU")
            symbol: "left"
            onTriggered: root.launcher.leave()
        }
        Button {
            text: qsTr("SAVE PICTURE")
            symbol: "camera"
            onTriggered: root.windowActions.savePicture()
        }
    }
    CornerButton {
        id: again

        visible: root.room.mayPlayAgain
        text: qsTr("PLAY AGAIN")
        symbol: "reroll"
        onTriggered: root.launcher.playAgain()
    }
}
