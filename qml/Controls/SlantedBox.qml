import QtQuick
import Derby.Theme

// The slanted box that the broadcast graphics are built from. Its children are not slanted.
Item {
    id: root

    property alias color: fill.color
    property alias radius: fill.radius
    property color edge: "transparent"
    property real edgeWidth: 0
    property real slant: Theme.slant

    Rectangle {
        id: fill

        anchors.fill: parent
        color: Theme.panel
        radius: 5
        antialiasing: true
        border.color: root.edge
        border.width: root.edgeWidth
        transform: Matrix4x4 {
            matrix: Qt.matrix4x4(1, -root.slant, 0, root.slant * root.height / 2, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)
        }
    }
}
