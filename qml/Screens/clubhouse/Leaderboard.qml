pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Theme

// The player's best solo runs.
LayoutColumn {
    id: root

    property var ranks: []

    transform: SlideIn { fromX: -60 }

    Panel {
        title: qsTr("BEST SOLO RUNS")
        note: qsTr("NO ASSIST, NO TYPED SEED")
        spacing: 3

        Layout.fillHeight: true
        Layout.maximumWidth: Theme.upright ? root.width : 820
        Layout.maximumHeight: 720
        Layout.alignment: Qt.AlignTop

        Placeholder {
            visible: root.ranks.length === 0
            icon: "trophy"
            color: Theme.cream
            text: qsTr("Finish a solo run, and the top spot is yours.")
        }
        ViewRepeater {
            of: root.ranks

            RankRow {}
        }
    }
}
