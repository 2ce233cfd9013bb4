pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// One finished run, in the list of them.
Tile {
    id: root

    required property pastRunCard card

    implicitHeight: 20 + 36 * Theme.textScale
    text: qsTr("%1 · %2").arg(card.park).arg(card.setting)
    color: lit ? Theme.raised : Theme.night
    edge: Theme.raised

    Layout.fillWidth: true

    Accessible.description: card.outcome

    LayoutRow {
        anchors.fill: parent
        anchors.leftMargin: 8
        anchors.rightMargin: 22
        spacing: 10

        Portrait {
            size: 42
            face: root.card.batter.face
        }
        LayoutColumn {
            spacing: 0

            Layout.fillHeight: false

            BodyText { text: root.text }
            Caption {
                color: root.card.won ? Theme.good : Theme.muted
                text: root.card.date ? qsTr("%1 · %2").arg(root.card.date).arg(root.card.outcome) : root.card.outcome
            }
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
