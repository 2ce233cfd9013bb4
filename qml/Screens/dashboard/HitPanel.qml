pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// A hit's speed, angle and distance, and its flight from the side.
Panel {
    id: root

    required property hitCard hit
    readonly property real peakFt: Math.max(0, ...Array.from(hit.arc, at => at.y))

    padding: 10
    note: hit.seen ? `${hit.verdict} · ${Theme.isolated(hit.batter.name)}` : ""
    noteMayElide: true
    accent: Theme.sky

    EmptyLabel {
        visible: !root.hit.seen
        text: qsTr("WAITING FOR A HIT")
    }
    LayoutRow {
        visible: root.hit.seen
        spacing: 8

        LayoutColumn {
            spacing: 0

            Layout.fillWidth: false

            Repeater {
                model: [[root.hit.distanceFt, qsTr("FT")], [root.hit.speedMph, qsTr("MPH")], [`${root.hit.angleDeg}°`, qsTr("UP")]]

                LayoutRow {
                    id: figure

                    required property int index
                    required property var modelData

                    spacing: 4

                    Heading {
                        size: 34
                        horizontalAlignment: Text.AlignRight
                        text: figure.modelData[0]
                        color: figure.index === 0 && root.hit.homeRun ? Theme.gold : Theme.cream

                        Layout.fillWidth: false
                        Layout.preferredWidth: 46
                        Layout.preferredHeight: 35
                    }
                    ChartLabel {
                        text: figure.modelData[1]

                        Layout.topMargin: 10
                    }
                }
            }
        }
        LayoutColumn {
            spacing: 1

            Plot {
                gridStep: 100
                most: Qt.point(Math.max(450, root.hit.distanceFt + 10, root.hit.wall.x + 10), Math.max(120, root.peakFt))
                lines: [
                    {"points": root.hit.arc, "colour": Theme.seatColour(root.hit.batter.slot), "width": 3, "filled": true},
                    {"points": [Qt.point(root.hit.wall.x, 0), root.hit.wall], "colour": Theme.cream, "width": 4}
                ]
                Accessible.name: qsTr("The flight from the side")
            }
            ChartLabel {
                horizontalAlignment: Text.AlignRight
                wrapMode: Text.Wrap
                fontSizeMode: Text.FixedSize
                elide: Text.ElideNone
                text: qsTr("PEAK %1 FT · WALL AT %2 FT").arg(Math.round(root.peakFt)).arg(Math.round(root.hit.wall.x))

                Layout.preferredHeight: -1
            }
        }
    }
}
