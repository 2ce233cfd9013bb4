import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The inning's dare, and how far the team has got with it.
Rectangle {
    id: root

    required property dareCard dare
    readonly property color tone: dare.failed ? Theme.bad : dare.met ? Theme.good : Theme.violet

    implicitWidth: 440
    implicitHeight: 60
    radius: Theme.radius
    color: Theme.night
    border.color: tone

    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Dare: %1").arg(dare.name)

    LayoutRow {
        anchors.fill: parent
        anchors.margins: 4
        anchors.leftMargin: 10
        anchors.rightMargin: 8
        spacing: 10

        LayoutColumn {
            spacing: 2

            Layout.fillWidth: false
            Layout.fillHeight: false
            Layout.preferredWidth: 104

            Heading {
                size: 18
                text: qsTr("DARE · +%1 / −%2").arg(root.dare.prize).arg(root.dare.stake)
                color: Theme.muted
            }
            Chip {
                color: root.tone
                text: root.dare.progress
            }
        }
        PerkText {
            fitHeight: 40
            verticalAlignment: Text.AlignVCenter
            font.pixelSize: Theme.smallText + 1
            words: root.dare.text
        }
    }
}
