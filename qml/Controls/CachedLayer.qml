import QtQuick
import Derby.Theme

// Draws its one child from a picture that is kept until the child changes. A software renderer
// lays that down several times faster than the child's own words and rounded corners.
// It must lie at the canvas's origin, so that the picture falls on whole pixels.
Item {
    id: root

    default property alias content: canvas.data
    readonly property Item child: canvas.children[0]
    /// Room for what leans or jumps out of the child.
    property real rim: 2
    readonly property real pixels: Theme.unit * Screen.devicePixelRatio

    function snapped(steps: real): real {
        return Math.round(steps * pixels) / Screen.devicePixelRatio;
    }

    scale: 1 / Theme.unit
    transformOrigin: Item.TopLeft

    children: Item {
        id: picture

        x: root.snapped(root.child.x - root.rim)
        y: root.snapped(root.child.y - root.rim)
        width: root.snapped(root.child.width + 2 * root.rim)
        height: root.snapped(root.child.height + 2 * root.rim)
        layer.enabled: true

        Item {
            id: canvas

            x: -picture.x
            y: -picture.y
            scale: Theme.unit
            transformOrigin: Item.TopLeft
        }
    }
}
