pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Where the run's hits came down, with a ring around the latest.
Panel {
    id: root

    required property DashboardModel board
    readonly property hitCard last: board.charts.lastHit

    padding: 8
    spacing: 6
    title: qsTr("SPRAY CHART")
    note: qsTr("%1 HR").arg(board.results.homeRuns)
    accent: Theme.good

    SprayChart {
        id: chart

        results: root.board.results

        Rectangle {
            visible: root.last.seen
            x: chart.place(root.last.spot).x - radius
            y: chart.place(root.last.spot).y - radius
            width: 18
            height: 18
            radius: 9
            color: "transparent"
            border.color: Theme.gold
            border.width: 2
        }
    }
    Caption {
        horizontalAlignment: Text.AlignHCenter
        text: `${root.board.run.park.name} · ${root.board.run.kind}`.toUpperCase()
        wrapMode: Text.Wrap
        fontSizeMode: Text.FixedSize

        Layout.preferredHeight: -1
    }
    LayoutRow {
        visible: root.board.run.works.length > 0
        spacing: 6

        Layout.fillHeight: false

        Caption {
            text: qsTr("BUILT")

            Layout.fillWidth: false
        }
        BuildRow {
            size: 24
            of: root.board.run.works
        }
    }
}
