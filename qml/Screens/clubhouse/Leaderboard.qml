pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Theme

Item {
    id: root

    property var ranks: []

    Panel {
        width: 820
        height: root.height
        title: qsTr("BEST SOLO RUNS")
        note: qsTr("NO ASSIST, NO TYPED SEED")
        transform: Entrance { fromX: -60 }

        Column {
            visible: root.ranks.length === 0
            anchors.centerIn: parent
            spacing: 14

            Icon {
                anchors.horizontalCenter: parent.horizontalCenter
                icon: "trophy"
                size: 96
                color: Theme.line
            }
            Body {
                font.pixelSize: Theme.largeText
                text: qsTr("Finish a solo run, and the top spot is yours.")
            }
        }
        Column {
            width: parent.width
            spacing: 3

            ViewRepeater {
                of: root.ranks

                RankRow {}
            }
        }
    }
}
