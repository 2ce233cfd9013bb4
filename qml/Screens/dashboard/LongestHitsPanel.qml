pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The longest hits of the run, and its best-paid play.
Panel {
    id: root

    required property chartsView charts
    readonly property var hits: Array.from(charts.longest).slice(0, rows - (charts.bestPlay.seen ? 1 : 0))
    readonly property int rows: 5

    padding: 8
    spacing: 0
    title: qsTr("LONGEST HITS")
    accent: Theme.violet

    EmptyLabel {
        visible: root.hits.length === 0
        text: qsTr("NO FAIR BALL YET")
    }
    ViewRepeater {
        of: root.hits

        LayoutColumn {
            id: row

            required property hitCard card

            spacing: 0

            Layout.leftMargin: 4
            Layout.rightMargin: 4
            Layout.maximumHeight: Math.min(56, (root.height - root.contentTop - root.padding) / root.rows)

            LayoutRow {
                spacing: 8

                PlayerName {
                    size: 14
                    player: row.card.batter
                }
                ChartLabel {
                    text: qsTr("INN %1").arg(row.card.inning)

                    Layout.fillWidth: false
                }
                Heading {
                    size: 23
                    text: qsTr("%1 FT").arg(row.card.distanceFt)
                    color: row.card.homeRun ? Theme.gold : Theme.cream

                    Layout.fillWidth: false
                    Layout.fillHeight: true
                }
            }
            Meter {
                implicitHeight: 4
                fill: Theme.seatColour(row.card.batter.slot)
                value: row.card.distanceFt / Math.max(1, root.hits[0]?.distanceFt ?? 1)

                Layout.bottomMargin: 6
            }
        }
    }
    LayoutColumn {
        visible: root.charts.bestPlay.seen
        spacing: -2

        Layout.fillHeight: false
        Layout.leftMargin: 4
        Layout.rightMargin: 4

        ChartLabel { text: qsTr("BEST PLAY · INN %1 · %2 FT").arg(root.charts.bestPlay.inning).arg(root.charts.bestPlay.distanceFt) }
        LayoutRow {
            spacing: 8

            PlayerName {
                size: 14
                player: root.charts.bestPlay.batter
            }
            Heading {
                size: 23
                text: `+${Theme.number(root.charts.bestPoints)}`
                color: Theme.good

                Layout.fillWidth: false
            }
        }
    }
}
