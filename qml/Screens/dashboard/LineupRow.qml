pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// A player and their build, with whether they are up, READY or SHOPPING.
Rectangle {
    id: root

    required property playerCard card
    required property DashboardModel board
    readonly property bool betweenInnings: board.part === DashboardModel.Shop || board.part === DashboardModel.Map && board.run.inning.number > 1
    readonly property bool up: board.part === DashboardModel.Play && board.atBat.count.batter.taken && board.atBat.count.batter.playerId === card.playerId
    readonly property var sideline: Array.from(board.charts.sidelines).find(each => each.playerId === card.playerId)
    readonly property string doing: sideline?.doing ?? ""
    readonly property int catches: sideline?.catches ?? 0

    implicitHeight: doing !== "" ? 96 : card.extras.length > 0 ? 84 : 62
    radius: 6
    color: up ? Theme.raised : Theme.night

    Layout.fillWidth: true

    LayoutColumn {
        anchors.fill: parent
        anchors.margins: 8
        anchors.topMargin: 4
        anchors.bottomMargin: 4
        spacing: 2

        LayoutRow {
            spacing: 6

            PlayerName {
                size: 15
                player: root.card
            }
            Chip {
                visible: root.catches > 0
                implicitHeight: 20
                icon: "glove"
                text: root.catches

                Accessible.name: qsTr("Catches: %1").arg(root.catches)
            }
            StatusChip {
                implicitHeight: 20
                player: root.card
                text: root.betweenInnings ? (root.card.ready ? qsTr("READY") : qsTr("SHOPPING")) : root.up ? qsTr("AT BAT") : ""
                icon: !root.betweenInnings ? "bat" : root.card.ready ? "check" : "cart"
                color: !root.betweenInnings ? Theme.gold : root.card.ready ? Theme.good : Theme.raised
            }
        }
        LayoutRow {
            spacing: 4

            BuildRow {
                size: 28
                of: root.card.build
            }
            Coins {
                size: 19
                count: root.card.coins
            }
        }
        Caption {
            visible: root.doing !== ""
            color: Theme.gold
            font.letterSpacing: 0
            font.pixelSize: 12
            wrapMode: Text.Wrap
            maximumLineCount: 2
            fontSizeMode: Text.FixedSize
            mayElide: true
            text: root.doing

            Layout.preferredHeight: 32
        }
        BuildRow {
            visible: root.card.extras.length > 0 && root.doing === ""
            size: 20
            of: root.card.extras
        }
    }
}
