pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models

// The team in batting order.
Panel {
    id: root

    required property DashboardModel board

    padding: 8
    spacing: 4
    title: qsTr("LINEUP")
    note: board.part !== DashboardModel.Play ? "" : board.atBat.count.encore ? qsTr("ENCORE") : qsTr("OUTS LEFT: %1").arg(board.atBat.count.outsLeft)

    ViewRepeater {
        of: root.board.run.team

        LineupRow { board: root.board }
    }
}
