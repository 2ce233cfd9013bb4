import QtQuick
import Derby.Theme

// A card with an optional title. Its children fill what is left.
Rectangle {
    id: root

    property string title
    property string note
    property color accent: Theme.gold
    property int padding: 14
    default property alias content: body.data
    readonly property int headHeight: title ? 38 : 0

    color: Theme.panel
    radius: Theme.radius
    border.color: Theme.raised

    Accessible.role: Accessible.Grouping
    Accessible.name: title

    Slab {
        visible: root.title !== ""
        x: root.padding + 2
        y: 14
        width: 6
        height: 18
        radius: 1
        color: root.accent
    }
    Heading {
        id: head

        x: root.padding + 16
        y: 10
        width: Math.min(implicitWidth, root.width - x - root.padding)
        height: 28
        size: 23
        text: root.title
    }
    Caption {
        x: head.x + head.width + 8
        y: 10
        width: root.width - x - root.padding
        height: 26
        horizontalAlignment: Text.AlignRight
        text: root.note
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 8
    }
    Item {
        id: body

        anchors.fill: parent
        anchors.margins: root.padding
        anchors.topMargin: root.title ? root.headHeight + 6 : root.padding
    }
}
