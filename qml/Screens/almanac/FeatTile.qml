pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// One feat. It takes the focus so that keys and a pad can scroll to it.
Tile {
    id: root

    required property featCard card
    readonly property string openedNames: Array.from(card.opens).filter(each => each.met).map(each => each.item.name).join(", ")

    implicitWidth: 100
    implicitHeight: row.implicitHeight + 20
    text: card.name
    color: lit ? Theme.raised : Theme.night
    edge: card.earned ? Theme.gold : Theme.raised

    Layout.fillWidth: true
    Layout.fillHeight: true

    Accessible.description: card.earned ? qsTr("Earned. %1").arg(card.text) : card.text

    LayoutRow {
        id: row

        anchors.left: parent.left
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: 10
        spacing: 10

        Icon {
            icon: root.card.earned ? "trophy" : "circle"
            size: 28
            color: root.card.earned ? Theme.gold : Theme.line

            Layout.alignment: Qt.AlignTop
        }
        LayoutColumn {
            spacing: 2

            Layout.fillHeight: false

            Heading {
                size: 24
                text: root.card.name
                color: root.card.earned ? Theme.gold : Theme.cream
            }
            PerkText { words: root.card.text }
            LayoutRow {
                visible: !root.card.earned && root.card.goal > 1
                spacing: 10

                Meter {
                    fill: Theme.good
                    color: Theme.panel
                    value: root.card.count / root.card.goal

                    Layout.preferredWidth: 60
                }
                Caption {
                    stretch: false
                    text: (root.card.career ? qsTr("%1 / %2 IN ALL RUNS") : qsTr("%1 / %2 IN ONE RUN")).arg(Theme.number(root.card.count)).arg(Theme.number(root.card.goal))
                }
            }
            Paragraph {
                visible: root.card.earned && root.openedNames !== ""
                color: Theme.good
                font.pixelSize: Theme.smallText
                text: qsTr("Opened: %1").arg(root.openedNames)
            }
        }
        Grid {
            visible: root.card.opens.length > 0
            columns: Math.min(3, root.card.opens.length)
            spacing: 4

            Layout.alignment: Qt.AlignTop

            Repeater {
                model: root.card.opens.length

                AlmanacArt {
                    required property int index

                    card: root.card.opens[index]
                    size: 48
                    hasTip: true
                }
            }
        }
    }
}
