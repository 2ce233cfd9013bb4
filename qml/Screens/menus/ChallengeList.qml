pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Every challenge, with the chosen one's rules and kit below.
LayoutColumn {
    id: root

    /// A setRunCard for each. It must not be empty.
    required property var challenges
    property int current: 0
    readonly property setRunCard chosen: challenges[current]
    property real panelWidth: Infinity

    signal picked(index: int)

    spacing: 10
    transform: SlideIn { fromX: -120 }

    Panel {
        title: qsTr("CHALLENGES")
        note: qsTr("%1 OF %2 WON").arg(root.challenges.filter(challenge => challenge.done).length).arg(root.challenges.length)

        Layout.fillHeight: true
        Layout.preferredHeight: 120
        Layout.maximumWidth: root.panelWidth
        Layout.maximumHeight: Theme.upright ? implicitHeight : root.height
        Layout.alignment: Qt.AlignTop

        ScrollColumn {
            LayoutGrid {
                columns: 3
                columnSpacing: 10
                rowSpacing: 10

                ViewRepeater {
                    of: root.challenges

                    Tile {
                        id: tile

                        required property int index
                        required property setRunCard card

                        implicitWidth: 100
                        implicitHeight: 48
                        text: card.name
                        chosen: index === root.current
                        onTriggered: root.picked(index)

                        Layout.fillWidth: true

                        Accessible.description: qsTr("%1. %2").arg(card.status).arg(card.text)

                        LayoutRow {
                            anchors.fill: parent
                            anchors.leftMargin: 10
                            anchors.rightMargin: 18
                            spacing: 8

                            Icon {
                                icon: tile.card.done ? "trophy" : "flag"
                                color: tile.card.done ? Theme.gold : Theme.line
                            }
                            Heading {
                                size: 24
                                text: tile.card.name
                            }
                        }
                    }
                }
            }
        }
    }
    Panel {
        spacing: 4

        Layout.maximumWidth: root.panelWidth
        Layout.alignment: Qt.AlignBottom

        RunBrief { run: root.chosen }
        Paragraph {
            color: Theme.muted
            font.pixelSize: Theme.smallText
            text: root.chosen.kitNames ? qsTr("%1 · Starts with %2.").arg(root.chosen.status).arg(root.chosen.kitNames) : root.chosen.status
        }
    }
}
