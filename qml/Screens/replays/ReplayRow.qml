pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// A replay in the list: where and when, who played, and how it went.
Tile {
    id: root

    required property replayCard replay

    implicitHeight: Theme.upright ? 140 : 76
    available: replay.problem === ""
    text: replay.problem || qsTr("%1, %2").arg(replay.park.name).arg(replay.when)

    Layout.fillWidth: true

    Paragraph {
        visible: !root.available
        anchors.fill: parent
        anchors.margins: 14
        fitHeight: 48
        verticalAlignment: Text.AlignVCenter
        color: Theme.muted
        text: root.replay.problem
    }
    LayoutRow {
        visible: root.available
        anchors.fill: parent
        anchors.margins: 8
        spacing: 14

        ParkPicture {
            park: root.replay.park

            Layout.preferredWidth: Theme.upright ? 200 : 120
        }
        LayoutGrid {
            columns: Theme.upright ? 1 : 2
            columnSpacing: 12
            rowSpacing: 2

            LayoutColumn {
                spacing: 0

                LayoutRow {
                    spacing: 12

                    Heading {
                        stretch: false
                        text: root.replay.park.name
                    }
                    Caption { text: `${root.replay.difficulty} · ${root.replay.when}`.toUpperCase() }
                }
                BodyText {
                    mayElide: true
                    minimumPixelSize: 13
                    text: root.replay.players
                }
            }
            LayoutRow {
                spacing: 12

                Layout.fillWidth: Theme.upright

                Chip {
                    implicitHeight: 28
                    icon: root.replay.won ? "trophy" : "flag"
                    color: root.replay.won ? Theme.good : Theme.night
                    text: root.replay.result
                }
                Spacer {}
                Stat {
                    stretch: true
                    label: qsTr("HOME RUNS")
                    value: root.replay.homeRuns

                    Layout.fillWidth: false
                    Layout.preferredWidth: 118
                }
                Stat {
                    stretch: true
                    label: qsTr("POINTS")
                    value: Theme.number(root.replay.totalScore)
                    color: Theme.gold

                    Layout.fillWidth: false
                    Layout.preferredWidth: 110
                }
            }
        }
    }
}
