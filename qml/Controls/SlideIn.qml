import QtQuick
import Derby.Theme

// Slides an item into place when it appears: `transform: SlideIn { fromX: -60 }`.
Translate {
    id: root

    property real fromX: 0
    property real fromY: 0
    /// The share of the way that is still to go.
    property real remaining: 1
    readonly property NumberAnimation slide: NumberAnimation {
        running: true
        target: root
        property: "remaining"
        from: 1
        to: 0
        duration: Theme.slideMs
        easing.type: Easing.OutCubic
    }

    x: fromX * remaining
    y: fromY * remaining
}
