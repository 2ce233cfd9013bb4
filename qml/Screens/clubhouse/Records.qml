pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The best score in each park, and the player's career totals.
LayoutColumn {
    id: root

    property clubhouseView view
    property real bestSoloScore
    readonly property real panelWidth: Theme.upright ? width : 720

    spacing: Theme.gap
    transform: SlideIn { fromX: -60 }

    Panel {
        title: qsTr("BEST SCORES")
        note: qsTr("ALONE OR IN A TEAM")

        Layout.fillHeight: true
        Layout.maximumWidth: root.panelWidth
        Layout.maximumHeight: Theme.upright ? implicitHeight : root.height
        Layout.alignment: Qt.AlignTop

        ScrollColumn {
            ViewRepeater {
                of: root.view.parks

                ParkRecords {}
            }
        }
    }
    Panel {
        title: qsTr("CAREER")

        Layout.maximumWidth: root.panelWidth
        Layout.alignment: Qt.AlignBottom

        LayoutRow {
            spacing: 12

            Repeater {
                model: [[qsTr("RUNS"), root.view.runs], [qsTr("WON"), root.view.wins], [qsTr("HOME RUNS"), root.view.homeRuns], [qsTr("LONGEST, FT"), root.view.longestFt], [qsTr("BEST SOLO"), root.bestSoloScore]]

                Stat {
                    required property var modelData

                    stretch: true
                    label: modelData[0]
                    value: Theme.number(modelData[1])
                    size: 36

                    Layout.preferredWidth: Math.max(100, implicitWidth)
                }
            }
        }
    }
}
