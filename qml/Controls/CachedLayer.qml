import QtQuick
import Derby.Theme

// Draws its one child from a texture that is kept until the child changes. A software renderer
// draws that several times faster than the child's own text and rounded corners.
Item {
    id: root

    default property alias content: canvas.data
    readonly property Item child: canvas.children[0]
    /// A margin for whatever leans or jumps out of the child.
    property real outset: 2
    /// Its position in the window. The texture must fall on whole pixels, or it would blur.
    readonly property point origin: {
        const sum = Qt.point(0, 0);
        for (let item = root; item; item = item.parent) {
            sum.x += item.x;
            sum.y += item.y;
        }
        return sum;
    }

    /// From canvas units to the nearest whole pixel.
    function snapped(units: real): real {
        return Math.round(units * Theme.unit * Screen.devicePixelRatio) / Screen.devicePixelRatio;
    }

    implicitWidth: child.implicitWidth
    implicitHeight: child.implicitHeight

    Component.onCompleted: child.anchors.fill = canvas

    children: Item {
        id: texture

        x: root.snapped(root.origin.x - root.outset) / Theme.unit - root.origin.x
        y: root.snapped(root.origin.y - root.outset) / Theme.unit - root.origin.y
        width: root.snapped(root.width + 2 * root.outset)
        height: root.snapped(root.height + 2 * root.outset)
        scale: 1 / Theme.unit
        transformOrigin: Item.TopLeft
        layer.enabled: true

        Item {
            id: canvas

            x: -texture.x * Theme.unit
            y: -texture.y * Theme.unit
            width: root.width
            height: root.height
            scale: Theme.unit
            transformOrigin: Item.TopLeft
        }
    }
}
