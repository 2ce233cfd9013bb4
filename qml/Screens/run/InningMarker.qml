pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// One inning on the map: its pitcher's face, and its goal or score.
Pressable {
    id: root

    required property inningCard card
    property bool shown: false
    readonly property int disc: card.pitcher.boss ? 88 : 72
    /// From its top to the middle of the face, which stands on the path.
    readonly property int faceCentre: 52

    height: faceCentre + frame.height / 2 + figures.implicitHeight + 11
    text: qsTr("Inning %1").arg(card.number)

    Accessible.description: qsTr("Goal %1, against %2").arg(Theme.number(card.goal)).arg(card.pitcher.name) + ". " + card.pitcher.text

    Rectangle {
        id: frame

        anchors.horizontalCenter: parent.horizontalCenter
        anchors.verticalCenter: parent.top
        anchors.verticalCenterOffset: root.faceCentre
        width: root.disc + 10
        height: width
        radius: root.disc / 7 + 5
        color: root.card.current ? Theme.gold : root.card.cleared ? Theme.good : root.card.pitcher.boss ? Theme.bad : Theme.night

        Rectangle {
            visible: root.activeFocus || root.shown && !root.card.current
            z: -1
            anchors.fill: parent
            anchors.margins: -5
            radius: parent.radius + 5
            color: Theme.night
            border.color: Theme.cream
            border.width: root.activeFocus ? 3 : 1
        }
        Portrait {
            anchors.centerIn: parent
            size: root.disc
            face: root.card.pitcher.face
            boss: root.card.pitcher.boss
        }
        Rectangle {
            visible: root.card.cleared
            anchors.fill: parent
            anchors.margins: 5
            radius: root.disc / 7
            color: Theme.scrim

            Icon {
                anchors.centerIn: parent
                icon: "check"
                size: 40
                color: Theme.good
            }
        }
        Chip {
            readonly property bool overhangs: true

            anchors.left: parent.left
            anchors.top: parent.top
            anchors.leftMargin: -8
            anchors.topMargin: root.card.pitcher.boss ? -22 : -10
            width: Math.min(implicitWidth, frame.width)
            implicitHeight: 28
            color: frame.color
            icon: root.card.pitcher.boss ? "skull" : ""
            text: root.card.pitcher.boss ? qsTr("%1 · BOSS").arg(root.card.number) : root.card.number
        }
    }
    Icon {
        id: pointer

        visible: root.card.current
        anchors.right: frame.right
        anchors.top: frame.top
        anchors.rightMargin: -12
        anchors.topMargin: root.card.pitcher.boss ? 6 : -18
        icon: "ball"
        size: 30

        RotationAnimation on rotation {
            running: pointer.visible
            from: 0
            to: 360
            duration: 2400
            loops: Animation.Infinite
        }
    }
    SlantedBox {
        anchors.left: parent.left
        anchors.right: parent.right
        anchors.top: frame.bottom
        anchors.margins: 5
        height: figures.implicitHeight + 6
        color: Theme.night

        LayoutColumn {
            id: figures

            anchors.centerIn: parent
            width: parent.width - 12
            spacing: -2

            Label {
                visible: !root.card.cleared
                text: root.card.pitcher.name
            }
            Heading {
                horizontalAlignment: Text.AlignHCenter
                size: 26
                text: Theme.number(root.card.cleared ? root.card.score : root.card.goal)
                color: root.card.cleared ? Theme.good : root.card.current ? Theme.gold : Theme.cream
            }
            Label {
                visible: root.card.cleared
                text: qsTr("of %1").arg(Theme.number(root.card.goal))
            }
        }
    }

    component Label: Caption {
        horizontalAlignment: Text.AlignHCenter
        font.letterSpacing: 0
    }
}
