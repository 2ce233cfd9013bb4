pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models

Panel {
    id: root

    required property DashboardModel board

    height: rows.height + headHeight + 14
    padding: 8
    title: qsTr("LINEUP")
    note: board.part === DashboardModel.Play ? qsTr("OUTS LEFT: %1").arg(board.atBat.count.outsLeft) : ""

    Column {
        id: rows

        width: parent.width
        spacing: 4

        ViewRepeater {
            of: root.board.run.team

            LineupRow {
                width: rows.width
                board: root.board
            }
        }
    }
}
