pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// Who is batting, and their items, which jump as they fire.
Item {
    id: root

    required property countView count
    required property var fired
    /// What the tally has yet to count.
    required property int heldPoints
    readonly property playerCard batter: count.batter
    /// How much of its top is empty.
    readonly property int vacant: chips.visibleChildren.length > 0 ? 0 : 28
    readonly property int points: count.turnPoints - heldPoints

    width: Math.max(270, build.width)
    height: 142

    Row {
        id: chips

        x: 2
        spacing: 4

        Chip {
            visible: root.count.secondLife
            color: Theme.good
            icon: "heart"
            text: qsTr("SECOND LIFE")
        }
        PresenceChip {
            height: 24
            player: root.batter
        }
    }
    Rectangle {
        y: 28
        width: 270
        height: 64
        radius: Theme.radius
        color: Theme.night

        Portrait {
            x: 4
            y: 4
            face: root.batter.face
            color: Theme.seatColour(root.batter.slot)
        }
        PlayerName {
            x: 70
            y: 6
            width: 192
            height: 28
            player: root.batter
        }
        Heading {
            x: 70
            y: 35
            width: 192
            height: 24
            size: 20
            color: Theme.muted
            text: root.points > 0 ? qsTr("%1 · THIS TURN %2").arg(root.batter.batterName).arg(Theme.number(root.points)) : qsTr("%1 · LEVEL %2").arg(root.batter.batterName).arg(root.batter.level)
        }
    }
    Row {
        id: build

        y: 98
        spacing: 5

        ViewRepeater {
            of: root.batter.build

            ItemArt {
                id: art

                required property itemCard card
                readonly property bool lit: root.fired.includes(card.itemId)

                item: card
                scale: lit ? 1.22 : 1
                rotation: lit ? -8 : 0
                z: lit ? 1 : 0
                border.color: lit ? Theme.gold : Theme.night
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
