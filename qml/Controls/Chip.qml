import QtQuick
import Derby.Theme

// A word or two on a small slab. It flips over when they change.
Slab {
    id: root

    property string text
    property string icon
    property color ink: color.hslLightness > 0.5 ? Theme.night : Theme.cream

    implicitHeight: 24
    implicitWidth: row.width + height * 0.8
    radius: 3
    color: Theme.raised
    transform: Scale {
        id: turn

        origin.y: root.height / 2
    }

    onTextChanged: flip.restart()

    Row {
        id: row

        anchors.centerIn: parent
        spacing: 4

        Icon {
            visible: root.icon !== ""
            anchors.verticalCenter: parent.verticalCenter
            icon: root.icon
            size: root.height * 0.62
            color: root.ink
        }
        Heading {
            height: root.height + 1
            size: root.height * 0.72
            text: root.text
            color: root.ink
        }
    }
    NumberAnimation {
        id: flip

        target: turn
        property: "yScale"
        from: 0.2
        to: 1
        duration: Theme.slideMs
        easing.type: Easing.OutBack
    }
}
