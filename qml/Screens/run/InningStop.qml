pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// One inning on the road.
Pressable {
    id: root

    required property inningCard card
    property bool shown: false
    readonly property int disc: card.pitcher.boss ? 88 : 72

    width: 108
    height: 150
    text: qsTr("Inning %1").arg(card.number)

    Accessible.description: qsTr("Goal %1, against %2").arg(card.goal).arg(card.pitcher.name)

    Rectangle {
        id: frame

        x: (root.width - width) / 2
        y: 52 - height / 2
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
            menacing: root.card.pitcher.boss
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
            x: -8
            y: root.card.pitcher.boss ? -22 : -10
            height: 28
            color: frame.color
            icon: root.card.pitcher.boss ? "skull" : ""
            text: root.card.pitcher.boss ? qsTr("%1 · BOSS").arg(root.card.number) : root.card.number
        }
    }
    Icon {
        id: pointer

        visible: root.card.current
        x: frame.x + frame.width - 18
        y: frame.y - 18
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
    Slab {
        anchors.horizontalCenter: parent.horizontalCenter
        y: frame.y + frame.height + 5
        width: 104
        height: figures.height + 6
        color: Theme.night

        Column {
            id: figures

            anchors.centerIn: parent

            Caption {
                visible: !root.card.cleared
                width: 92
                horizontalAlignment: Text.AlignHCenter
                text: root.card.pitcher.name
                font.letterSpacing: 0
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 10
            }
            Heading {
                width: 92
                height: 26
                horizontalAlignment: Text.AlignHCenter
                size: 26
                text: Theme.number(root.card.cleared ? root.card.score : root.card.goal)
                color: root.card.cleared ? Theme.good : root.card.current ? Theme.gold : Theme.cream
            }
            Caption {
                visible: root.card.cleared
                width: 92
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 10
                horizontalAlignment: Text.AlignHCenter
                text: qsTr("of %1").arg(Theme.number(root.card.goal))
                font.letterSpacing: 0
            }
        }
    }
}
