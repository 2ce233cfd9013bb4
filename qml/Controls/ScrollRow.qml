import QtQuick
import QtQuick.Layouts
import Derby.Theme

// A row that scrolls sideways when its items' minimum widths do not fit, and keeps whatever has the
// focus in sight.
Flickable {
    id: root

    default property alias content: row.data
    property alias spacing: row.spacing
    /// A margin for the ring around a control that has the focus.
    readonly property int outset: 8
    readonly property Item focused: Window.activeFocusItem

    implicitHeight: row.implicitHeight + 2 * outset
    contentWidth: Math.max(width, row.Layout.minimumWidth + 2 * outset)
    flickableDirection: Flickable.HorizontalFlick
    boundsBehavior: Flickable.StopAtBounds
    interactive: contentWidth > width + 1
    clip: interactive

    Layout.fillWidth: true
    Layout.margins: -outset

    onFocusedChanged: {
        if (interactive && focused?.parent === row)
            contentX = Math.min(focused.x, Math.max(contentX, focused.x + focused.width + 2 * outset - width));
    }

    LayoutRow {
        id: row

        anchors.left: parent.left
        anchors.top: parent.top
        anchors.margins: root.outset
        width: Math.min(Layout.maximumWidth, root.contentWidth - 2 * root.outset)
        spacing: 10
    }
    Rectangle {
        parent: root
        visible: root.interactive
        x: root.visibleArea.xPosition * root.width
        anchors.bottom: parent.bottom
        width: root.visibleArea.widthRatio * root.width
        height: 4
        radius: 2
        color: Theme.muted
    }
}
