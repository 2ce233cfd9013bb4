import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// For the batter: where the teammates' gloves are, and what hitting one adds.
Rectangle {
    id: root

    required property standsView stands

    implicitWidth: 300
    implicitHeight: 48
    radius: Theme.radius
    color: Theme.night

    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Teammates’ gloves")

    LayoutRow {
        anchors.fill: parent
        anchors.leftMargin: 8
        anchors.rightMargin: 8
        spacing: 6

        LayoutColumn {
            spacing: 0

            Layout.fillHeight: false
            Layout.preferredWidth: 60

            Icon {
                icon: "glove"
                size: 18

                Layout.alignment: Qt.AlignHCenter
            }
            Heading {
                horizontalAlignment: Text.AlignHCenter
                size: 17
                color: Theme.gold
                text: qsTr("+%1 MULT").arg(Theme.mult(root.stands.addMult))
            }
        }
        GloveStrip {
            implicitWidth: 210
            implicitHeight: 40
            stands: root.stands
        }
    }
}
