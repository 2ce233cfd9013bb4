pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The inning's score against the outs spent. Above the dashed line, the team is on course.
Panel {
    id: root

    required property DashboardModel board
    readonly property inningCard inning: board.run.inning
    readonly property int pool: Math.max(1, board.atBat.count.pool)
    readonly property real aheadBy: board.charts.aheadBy
    readonly property var pace: board.charts.pace
    readonly property color tone: aheadBy >= 0 ? Theme.good : Theme.bad

    padding: 10
    spacing: 1
    title: qsTr("PACE")
    note: inning.score >= inning.goal ? qsTr("GOAL REACHED") : aheadBy === 0 ? qsTr("ON PACE") : (aheadBy > 0 ? qsTr("%1 AHEAD OF PACE") : qsTr("%1 BEHIND PACE")).arg(Theme.number(Math.abs(aheadBy)))

    Plot {
        id: plot

        most: Qt.point(root.pool, Math.max(1, root.inning.goal, root.inning.score))
        lines: [
            {"points": [Qt.point(0, root.inning.goal), Qt.point(root.pool, root.inning.goal)], "colour": Theme.gold, "width": 1.5},
            {"points": [Qt.point(0, 0), Qt.point(root.pool, root.inning.goal)], "colour": Theme.muted, "width": 1.5, "dashed": true},
            {"points": root.pace, "colour": root.tone, "width": 3, "filled": true}
        ]
        Accessible.name: root.note

        Rectangle {
            readonly property point at: plot.place(root.pace[root.pace.length - 1] ?? Qt.point(0, 0))

            x: at.x - radius
            y: at.y - radius
            width: 10
            height: 10
            radius: 5
            color: Theme.cream
        }
        ChartLabel {
            anchors.left: parent.left
            anchors.leftMargin: 6
            y: plot.place(Qt.point(0, root.inning.goal)).y + Math.min(3, plot.height - height - plot.place(Qt.point(0, root.inning.goal)).y)
            text: qsTr("GOAL %1").arg(Theme.number(root.inning.goal))
            color: Theme.gold
        }
    }
    LayoutRow {
        spacing: 8

        Layout.fillHeight: false

        ChartLabel { text: qsTr("FIRST PITCH") }
        ChartLabel {
            horizontalAlignment: Text.AlignRight
            text: qsTr("ALL %1 OUTS SPENT").arg(root.pool)
        }
    }
}
