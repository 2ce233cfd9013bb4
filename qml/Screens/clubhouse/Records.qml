pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

Item {
    id: root

    property clubhouseView view
    property int bestSoloScore

    transform: Entrance { fromX: -60 }

    Panel {
        width: 720
        height: root.height - totals.height - Theme.gap
        title: qsTr("BEST SCORES")
        note: qsTr("ALONE OR IN A TEAM")

        Scroller {
            Column {
                spacing: 10

                ViewRepeater {
                    of: root.view.parks

                    ParkRecords {}
                }
            }
        }
    }
    Panel {
        id: totals

        y: root.height - height
        width: 720
        height: 112
        title: qsTr("CAREER")

        Row {
            Repeater {
                model: [[qsTr("RUNS"), root.view.runs], [qsTr("WON"), root.view.wins], [qsTr("HOME RUNS"), root.view.homeRuns], [qsTr("LONGEST, FT"), root.view.longestFt], [qsTr("BEST SOLO"), root.bestSoloScore]]

                Stat {
                    required property var modelData

                    room: 138
                    label: modelData[0]
                    value: Theme.number(modelData[1])
                    size: 36
                }
            }
        }
    }
}
