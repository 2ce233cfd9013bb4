pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// A park's picture and name, with the marks of those who voted for it.
Tile {
    id: root

    required property parkCard card

    implicitWidth: 100
    implicitHeight: picture.height + 40
    text: card.name
    available: card.openDifficulties > 0

    Layout.fillWidth: true
    Layout.minimumWidth: 120

    Accessible.description: available ? card.text : qsTr("Beat the park before it to open this one.")

    ParkPicture {
        id: picture

        anchors.left: parent.left
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: 5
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
        anchors.left: picture.left
        anchors.top: picture.top
        anchors.margins: 4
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
        anchors.fill: parent
        anchors.leftMargin: 10
        anchors.rightMargin: 10
        anchors.topMargin: picture.height + 5
        anchors.bottomMargin: 2
        size: 22
        text: root.card.name
        color: root.available ? Theme.cream : Theme.muted
    }
}
