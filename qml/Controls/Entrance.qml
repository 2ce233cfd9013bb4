import QtQuick
import Derby.Theme

// Slides an item into place when it appears: `transform: Entrance { fromX: -60 }`.
Translate {
    id: root

    property real fromX: 0
    property real fromY: 0
    property real rest: 1
    readonly property NumberAnimation slide: NumberAnimation {
        running: true
        target: root
        property: "rest"
        from: 1
        to: 0
        duration: Theme.slideMs
        easing.type: Easing.OutCubic
    }

    x: fromX * rest
    y: fromY * rest
}
