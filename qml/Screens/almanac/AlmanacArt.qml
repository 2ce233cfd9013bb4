pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The picture of a card that has been met, or else a lock or a question mark.
Item {
    id: root

    property almanacCard card
    property int size: 56
    property bool hasTip: false

    implicitWidth: size
    implicitHeight: size

    ItemArt {
        visible: root.card.face.flair === ""
        item: root.card.item
        size: root.size
        hasTip: root.hasTip
    }
    Portrait {
        visible: root.card.face.flair !== ""
        size: root.size
        face: root.card.face
        boss: root.card.boss
    }
    Icon {
        visible: root.card.met && root.card.item.art === "" && root.card.face.flair === ""
        anchors.centerIn: parent
        icon: "flag"
        size: root.size * 0.6
        color: Theme.gold
    }
    Heading {
        visible: !root.card.met && !root.card.locked
        anchors.centerIn: parent
        size: root.size * 0.6
        color: Theme.muted
        text: "?"
        Accessible.ignored: true
    }
    Rectangle {
        visible: root.card.locked
        x: root.card.met ? root.size - width : (root.size - width) / 2
        y: x
        width: root.size * (root.card.met ? 0.4 : 0.6)
        height: width
        radius: width / 2
        color: Theme.night

        Icon {
            anchors.centerIn: parent
            icon: "lock"
            size: parent.width * 0.75
            color: Theme.muted
        }
    }
}
