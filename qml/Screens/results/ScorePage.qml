pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The line score, the box score, the spray chart, the best play and what the run paid.
LayoutColumn {
    id: root

    property runView run
    property resultsView results
    readonly property bool extraInnings: results.reachedInning > 0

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

            Layout.preferredWidth: 850

            Panel {
                id: boxScore

                implicitHeight: 58 + 70 * Math.min(4, root.results.players.length)
                title: qsTr("BOX SCORE")
                note: root.extraInnings ? qsTr("%1 INNINGS CLEARED").arg(root.run.inningsCleared) : qsTr("%1 OF %2 INNINGS CLEARED").arg(root.run.inningsCleared).arg(root.run.innings.length)

                Layout.fillHeight: true

                // Players who left keep their rows, so there may be more than four.
                ScrollColumn {
                    id: rows

                    spacing: 0

                    ViewRepeater {
                        of: root.results.players

                        BoxScoreRow {
                            implicitHeight: Math.max(54, Math.floor((boxScore.height - 58) / root.results.players.length))
                            showsCards: root.results.players.length > 1
                            showsCatches: root.results.catches > 0
                            activeFocusOnTab: activeFocus || rows.interactive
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
            implicitWidth: 360
            implicitHeight: 280
            spacing: 6
            title: qsTr("SPRAY CHART")
            note: qsTr("HOME RUNS: %1").arg(root.results.homeRuns)
            accent: Theme.good

            Layout.fillHeight: true

            SprayChart { results: root.results }
            BestPlay {
                visible: play.inning > 0
                play: root.results.bestPlay
            }
        }
    }
    LazyLoader {
        visible: active
        active: root.results.award.paid && !root.extraInnings
        sourceComponent: AwardPanel { award: root.results.award }

        Layout.fillWidth: true
    }
    Panel {
        visible: root.extraInnings
        padding: 10

        LayoutRow {
            spacing: 14

            Heading {
                stretch: false
                size: 34
                color: Theme.gold
                text: qsTr("REACHED INNING %1").arg(root.results.reachedInning)
            }
            Repeater {
                model: root.results.award.news

                Chip {
                    required property string modelData

                    implicitHeight: 28
                    color: Theme.cream
                    icon: "trophy"
                    text: modelData
                }
            }
            FittedLine {
                horizontalAlignment: Text.AlignRight
                color: Theme.muted
                text: qsTr("The win has been paid, and nothing is paid twice.")
            }
        }
    }
}
