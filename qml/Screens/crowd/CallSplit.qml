pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The share of the crowd that has called each third of the field. The favourite is gold.
LayoutRow {
    id: root

    required property crowdView crowd

    visible: crowd.calls.length > 0
    spacing: 4

    Layout.fillHeight: false

    ViewRepeater {
        of: root.crowd.calls

        Rectangle {
            id: lane

            required property crowdShare card

            implicitWidth: 60
            implicitHeight: 24
            radius: 4
            color: Theme.raised

            Layout.fillWidth: true

            Heading {
                anchors.fill: parent
                anchors.leftMargin: 3
                anchors.rightMargin: 3
                anchors.bottomMargin: 3
                horizontalAlignment: Text.AlignHCenter
                size: 17
                text: qsTr("%1 %2%").arg(lane.card.name).arg(lane.card.percent)
                color: lane.card.leads ? Theme.gold : Theme.cream
            }
            // It does not glide, so that the HUD's cached picture of it is seldom drawn again.
            Rectangle {
                anchors.left: parent.left
                anchors.bottom: parent.bottom
                width: lane.width * lane.card.percent / 100
                height: 4
                radius: 2
                color: lane.card.leads ? Theme.gold : Theme.sky
            }
        }
    }
}
