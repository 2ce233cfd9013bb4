pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Theme

// Big news on a slab that slams into place, with a line under it.
Item {
    id: root

    property string title
    property string detail
    property color color: Theme.gold
    property int size: 104
    property real maxWidth: 1000

    width: slab.width
    height: slab.height + 36

    Accessible.role: Accessible.AlertMessage
    Accessible.name: title

    onVisibleChanged: if (visible) slam.restart()

    Slab {
        x: 8
        y: 8
        width: slab.width
        height: slab.height
        color: Theme.night
    }
    Slab {
        id: slab

        width: head.width + root.size * 0.8
        height: root.size * 1.08
        color: root.color

        Heading {
            id: head

            anchors.centerIn: parent
            anchors.verticalCenterOffset: root.size / 28
            width: Math.min(implicitWidth, root.maxWidth)
            size: root.size
            text: root.title
            color: root.color.hslLightness > 0.45 ? Theme.night : Theme.cream
        }
    }
    Chip {
        visible: text !== ""
        anchors.horizontalCenter: parent.horizontalCenter
        y: slab.height - 2
        height: Math.max(30, root.size * 0.38)
        color: Theme.night
        edge: root.color
        edgeWidth: 2
        text: root.detail
    }
    NumberAnimation {
        id: slam

        running: true
        target: root
        property: "scale"
        from: 1.5
        to: 1
        duration: Theme.slideMs
        easing.type: Easing.OutBack
    }
}
