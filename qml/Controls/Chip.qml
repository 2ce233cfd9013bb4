import QtQuick
import QtQuick.Layouts
import Derby.Theme

// A word or two on a small slanted box. It flips over when they change.
SlantedBox {
    id: root

    property string text
    property string icon
    property color ink: color.hslLightness > 0.5 ? Theme.night : Theme.cream
    property alias mayElide: label.mayElide
    readonly property real iconWidth: icon ? mark.width + 4 : 0

    implicitHeight: 24
    implicitWidth: Math.ceil(label.implicitWidth + iconWidth + implicitHeight * 0.8)
    radius: 3
    color: Theme.raised
    transform: Scale {
        id: turn

        origin.y: root.height / 2
    }

    Layout.fillWidth: true
    Layout.maximumWidth: implicitWidth

    onTextChanged: flip.restart()

    Row {
        anchors.centerIn: parent
        spacing: 4

        Icon {
            id: mark

            visible: root.icon !== ""
            anchors.verticalCenter: parent.verticalCenter
            icon: root.icon
            size: root.implicitHeight * 0.62
            color: root.ink
        }
        Heading {
            id: label

            width: Math.min(implicitWidth, root.width - root.iconWidth - root.implicitHeight * 0.4)
            height: root.height
            size: root.implicitHeight * 0.72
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
