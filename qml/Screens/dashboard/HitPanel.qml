pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// A hit's speed, angle and distance, and its flight from the side.
Panel {
    id: root

    required property hitCard hit
    readonly property real peakFt: Math.max(0, ...Array.from(hit.arc, at => at.y))

    padding: 10
    note: hit.seen ? `${hit.verdict} · ${hit.batter.name}` : ""
    accent: Theme.sky

    ChartLabel {
        visible: !root.hit.seen
        anchors.centerIn: parent
        text: qsTr("WAITING FOR A HIT")
    }
    Column {
        visible: root.hit.seen
        y: -2

        Repeater {
            model: [[root.hit.distanceFt, qsTr("FT")], [root.hit.speedMph, qsTr("MPH")], [`${root.hit.angleDeg}°`, qsTr("UP")]]

            Row {
                id: figure

                required property int index
                required property var modelData

                spacing: 4

                Heading {
                    width: 46
                    height: 37
                    size: 34
                    horizontalAlignment: Text.AlignRight
                    text: figure.modelData[0]
                    color: figure.index === 0 && root.hit.homeRun ? Theme.gold : Theme.cream
                }
                ChartLabel {
                    y: 15
                    text: figure.modelData[1]
                }
            }
        }
    }
    Plot {
        visible: root.hit.seen
        x: 92
        width: parent.width - x
        height: parent.height - 16
        gridStep: 100
        most: Qt.point(Math.max(450, root.hit.distanceFt + 10, root.hit.wall.x + 10), Math.max(120, root.peakFt))
        lines: [
            {"points": root.hit.arc, "colour": Theme.seatColour(root.hit.batter.slot), "width": 3, "filled": true},
            {"points": [Qt.point(root.hit.wall.x, 0), root.hit.wall], "colour": Theme.cream, "width": 4}
        ]
        Accessible.name: qsTr("The flight from the side")
    }
    ChartLabel {
        visible: root.hit.seen
        x: parent.width - width
        y: parent.height - 13
        text: qsTr("PEAK %1 FT · WALL AT %2 FT").arg(Math.round(root.peakFt)).arg(Math.round(root.hit.wall.x))
    }
}
