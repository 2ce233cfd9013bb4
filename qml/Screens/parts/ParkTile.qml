pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

Tile {
    id: root

    required property parkCard card

    height: picture.height + 40
    text: card.name
    available: card.openDifficulties > 0

    Accessible.description: available ? card.text : qsTr("Beat the park before it to open this one.")

    ParkPicture {
        id: picture

        x: 5
        y: 5
        width: root.width - 10
        park: root.card
        opacity: root.available ? 1 : 0.3
    }
    Icon {
        visible: !root.available
        anchors.centerIn: picture
        icon: "lock"
        size: picture.height * 0.4
    }
    Rectangle {
        visible: root.card.voteSlots.length > 0
        x: 9
        y: 9
        width: votes.width + 10
        height: 22
        radius: 11
        color: Theme.night

        Row {
            id: votes

            anchors.centerIn: parent
            spacing: 3

            ViewRepeater {
                of: root.card.voteSlots

                SeatMark {
                    required property int card

                    slot: card
                    size: 14
                }
            }
        }
    }
    Heading {
        x: 10
        y: picture.height + 6
        width: root.width - 20
        height: 32
        size: 22
        text: root.card.name
        color: root.available ? Theme.cream : Theme.muted
    }
}
