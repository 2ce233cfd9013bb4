pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

Panel {
    id: root

    required property var hits

    padding: 8
    title: qsTr("LONGEST HITS")
    accent: Theme.violet

    ChartLabel {
        visible: root.hits.length === 0
        anchors.centerIn: parent
        text: qsTr("NO FAIR BALL YET")
    }
    Column {
        id: rows

        anchors.fill: parent

        ViewRepeater {
            of: root.hits

            Item {
                id: row

                required property hitCard card

                width: rows.width
                height: Math.min(56, rows.height / 5)

                PlayerName {
                    x: 4
                    width: feet.x - inning.width - 20
                    height: row.height - 12
                    size: 14
                    player: row.card.batter
                }
                ChartLabel {
                    id: inning

                    x: feet.x - width - 8
                    height: row.height - 12
                    text: qsTr("INN %1").arg(row.card.inning)
                }
                Heading {
                    id: feet

                    x: row.width - width - 4
                    height: row.height - 10
                    size: 23
                    text: qsTr("%1 FT").arg(row.card.distanceFt)
                    color: row.card.homeRun ? Theme.gold : Theme.cream
                }
                Meter {
                    x: 4
                    y: row.height - 12
                    width: row.width - 8
                    height: 4
                    fill: Theme.seatColour(row.card.batter.slot)
                    value: row.card.distanceFt / Math.max(1, root.hits[0]?.distanceFt ?? 1)
                }
            }
        }
    }
}
