pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// A player's mark and their name as they typed it.
Item {
    id: root

    property playerCard player
    property int size: Theme.largeText

    implicitWidth: label.x + label.naturalWidth
    implicitHeight: label.implicitHeight

    SeatMark {
        anchors.verticalCenter: parent.verticalCenter
        slot: root.player.slot
        size: root.size * 0.9
    }
    Name {
        id: label

        x: root.size * 1.25
        width: root.width - x
        height: root.height
        text: root.player.name
        size: root.size
    }
}
