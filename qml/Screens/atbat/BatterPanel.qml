pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Who is batting, and their items, which jump as they fire.
LayoutColumn {
    id: root

    required property countView count
    required property var fired
    /// Points that the tally has yet to count.
    required property real heldPoints
    readonly property playerCard batter: count.batter
    readonly property real points: count.turnPoints - heldPoints

    spacing: 5

    LayoutRow {
        visible: root.count.secondLife || root.count.switched || presence.text !== ""
        spacing: 4

        Layout.leftMargin: 2
        Layout.maximumWidth: 300

        Chip {
            visible: root.count.secondLife
            color: Theme.good
            icon: "heart"
            text: qsTr("SECOND LIFE")
        }
        Chip {
            visible: root.count.switched
            color: Theme.violet
            icon: "reroll"
            text: root.batter.leftHanded ? qsTr("SWITCHED: PULL IS RIGHT") : qsTr("SWITCHED: PULL IS LEFT")
        }
        PresenceChip {
            id: presence

            implicitHeight: 24
            player: root.batter
        }
    }
    Rectangle {
        implicitWidth: 270
        implicitHeight: 64
        radius: Theme.radius
        color: Theme.night

        LayoutRow {
            anchors.fill: parent
            anchors.margins: 4
            anchors.rightMargin: 8
            spacing: 10

            Portrait {
                face: root.batter.face
                color: Theme.seatColour(root.batter.slot)
            }
            LayoutColumn {
                spacing: 0

                PlayerName {
                    player: root.batter
                    size: Math.min(Theme.largeText, 24)
                }
                Heading {
                    size: 20
                    color: Theme.muted
                    text: root.points > 0 ? qsTr("%1 · THIS TURN %2").arg(root.batter.batterName).arg(Theme.number(root.points)) : qsTr("%1 · LEVEL %2").arg(root.batter.batterName).arg(root.batter.level)
                }
            }
        }
    }
    Grid {
        columns: 6
        spacing: 6

        ViewRepeater {
            of: root.batter.build

            ItemArt {
                required property itemCard card
                readonly property bool lit: root.fired.includes(card.itemId)

                item: card
                scale: lit ? 1.12 : 1
                rotation: lit ? -4 : 0
                z: lit ? 1 : 0
                border.color: lit || card.engraved ? Theme.gold : Theme.night
                border.width: lit ? 3 : 2

                Behavior on scale {
                    NumberAnimation {
                        duration: Theme.slideMs
                        easing.type: Easing.OutBack
                    }
                }
            }
        }
    }
}
