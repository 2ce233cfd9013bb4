pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// A park, and how far the player has come there on each difficulty.
LayoutRow {
    id: root

    required property parkRecordsCard card

    spacing: 8

    ParkPicture {
        park: root.card.park
        opacity: root.card.park.openDifficulties > 0 ? 1 : 0.3

        Layout.preferredWidth: 132
    }
    Heading {
        size: 24
        lineHeight: 0.9
        wrapMode: Text.WordWrap
        fontSizeMode: Text.Fit
        text: root.card.park.name

        Layout.preferredWidth: 106
        Layout.preferredHeight: 78
    }
    ViewRepeater {
        of: root.card.records

        Rectangle {
            id: cell

            required property recordCard card

            implicitWidth: 140
            implicitHeight: 78
            radius: 8
            color: Theme.night
            border.color: card.won ? Theme.gold : Theme.raised

            Layout.fillWidth: true

            LayoutRow {
                anchors.fill: parent
                anchors.margins: 10
                anchors.leftMargin: 12
                spacing: 2

                Stat {
                    stretch: true
                    label: cell.card.difficulty
                    value: cell.card.bestScore > 0 ? Theme.number(cell.card.bestScore) : cell.card.open ? qsTr("NO SCORE") : qsTr("LOCKED")
                    color: cell.card.won ? Theme.gold : cell.card.bestScore > 0 ? Theme.cream : Theme.muted
                    size: 28
                }
                Icon {
                    visible: icon !== ""
                    icon: cell.card.won ? "trophy" : cell.card.open ? "" : "lock"
                    color: cell.card.won ? Theme.gold : Theme.muted

                    Layout.alignment: Qt.AlignTop

                    Accessible.role: Accessible.Graphic
                    Accessible.name: cell.card.won ? qsTr("Beaten") : ""
                }
            }
        }
    }
}
