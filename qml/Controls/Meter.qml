import QtQuick
import QtQuick.Layouts
import Derby.Theme

// A progress bar.
Rectangle {
    id: root

    /// From 0 to 1.
    property real value: 0
    property color fill: Theme.gold
    property int duration: Theme.slideMs

    implicitHeight: 8
    radius: height / 2
    color: Theme.night

    Layout.fillWidth: true

    Behavior on value {
        NumberAnimation {
            duration: root.duration
            easing.type: Easing.OutCubic
        }
    }

    Rectangle {
        visible: root.value > 0
        width: Math.max(height, root.width * Math.min(1, root.value))
        height: root.height
        radius: root.radius
        color: root.fill
    }
}
