pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// A batter's face and name, to pick for a solo run.
Tile {
    id: root

    required property batterCard card

    implicitWidth: 60
    implicitHeight: width + 20
    text: card.name
    available: card.owned

    Layout.fillWidth: true
    Layout.minimumWidth: 76
    Layout.maximumWidth: Theme.upright ? 140 : 107

    Accessible.description: card.owned ? card.text : qsTr("Unlock this batter in the Clubhouse.")

    Portrait {
        id: face

        anchors.horizontalCenter: parent.horizontalCenter
        anchors.top: parent.top
        anchors.topMargin: 5
        size: root.width - 10
        face: root.card.face
        opacity: root.available ? 1 : 0.3
    }
    Icon {
        visible: !root.available
        anchors.centerIn: face
        icon: "lock"
        size: 28
    }
    Heading {
        anchors.left: face.left
        anchors.right: face.right
        anchors.top: face.bottom
        anchors.bottom: parent.bottom
        horizontalAlignment: Text.AlignHCenter
        size: 20
        text: root.card.name
        color: root.available ? Theme.cream : Theme.muted
    }
}
