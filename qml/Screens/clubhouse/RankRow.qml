pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// One run on the leaderboard.
Rectangle {
    id: root

    required property int index
    required property rankCard card

    implicitHeight: 44
    radius: 6
    color: index === 0 ? Theme.raised : Theme.night

    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.maximumHeight: 64

    LayoutRow {
        anchors.fill: parent
        anchors.rightMargin: 12
        spacing: 10

        Heading {
            horizontalAlignment: Text.AlignRight
            text: root.index + 1
            color: root.index === 0 ? Theme.gold : Theme.muted

            Layout.fillWidth: false
            Layout.preferredWidth: 32
        }
        Portrait {
            size: 36
            face: root.card.batter.face
            Accessible.role: Accessible.Graphic
            Accessible.name: root.card.batter.name
        }
        NameText {
            text: root.card.name

            Layout.preferredWidth: 220
        }
        LayoutColumn {
            spacing: -2

            Layout.preferredWidth: 240

            BodyText {
                text: qsTr("%1 · %2").arg(root.card.park).arg(root.card.difficulty)
                font.pixelSize: Math.min(Theme.smallText, 18)
            }
            Caption {
                text: qsTr("SEED %1").arg(root.card.seed)
                font.pixelSize: Math.min(Theme.smallText - 1, 15)
            }
        }
        LayoutRow {
            Layout.fillWidth: false
            Layout.preferredWidth: 96

            Chip {
                color: root.card.won ? Theme.good : Theme.line
                icon: root.card.won ? "trophy" : ""
                text: root.card.won ? qsTr("WON") : qsTr("%1 CLEARED").arg(root.card.inningsCleared)
            }
            Spacer {}
        }
        Heading {
            horizontalAlignment: Text.AlignRight
            text: Theme.number(root.card.score)
            color: Theme.gold

            Layout.fillWidth: false
            Layout.preferredWidth: 96
        }
    }
}
