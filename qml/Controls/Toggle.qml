import QtQuick
import Derby.Theme

// It shows `on` and asks for the opposite through triggered(); it never changes by itself.
Tile {
    id: root

    property bool on: false

    implicitWidth: label.implicitWidth + 100
    implicitHeight: 40

    Accessible.role: Accessible.CheckBox
    Accessible.checked: on

    Heading {
        id: label

        x: 12
        width: root.width - 96
        height: root.height
        size: 21
        text: root.text
        color: root.available ? Theme.cream : Theme.muted
    }
    Rectangle {
        x: root.width - width - 10
        anchors.verticalCenter: parent.verticalCenter
        width: 62
        height: 24
        radius: 12
        color: root.on ? Theme.good : Theme.night

        Heading {
            x: root.on ? 12 : 28
            height: parent.height + 1
            size: 17
            text: root.on ? qsTr("ON") : qsTr("OFF")
            color: root.on ? Theme.night : Theme.muted
        }
        Rectangle {
            x: root.on ? parent.width - width - 3 : 3
            y: 3
            width: 18
            height: 18
            radius: 9
            color: root.on ? Theme.night : Theme.muted

            Behavior on x {
                NumberAnimation { duration: Theme.quickMs }
            }
        }
    }
}
