import QtQuick
import QtQuick.Layouts
import Derby.Theme

// A column that scrolls when it is too tall, and keeps whatever has the focus in sight.
Flickable {
    id: root

    default property alias content: column.data
    property alias spacing: column.spacing
    /// A margin for the ring around a control that has the focus.
    readonly property int outset: 8
    readonly property Item focused: Window.activeFocusItem

    function holds(item: Item): bool {
        return item !== null && (item === contentItem || holds(item.parent));
    }

    implicitHeight: contentHeight
    contentHeight: column.implicitHeight + 2 * outset
    flickableDirection: Flickable.VerticalFlick
    boundsBehavior: Flickable.StopAtBounds
    interactive: contentHeight > height + 1
    clip: interactive

    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.margins: -outset

    onFocusedChanged: {
        if (!interactive || !holds(focused))
            return;
        const top = focused.mapToItem(contentItem, 0, 0).y;
        // Also shows some of what follows, which may be text that cannot take the focus.
        const bottom = Math.min(contentHeight, top + focused.height + height / 4);
        contentY = Math.min(top - outset, Math.max(contentY, bottom - height));
    }

    LayoutColumn {
        id: column

        anchors.left: parent.left
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: root.outset
        spacing: 10
    }
    Rectangle {
        parent: root
        visible: root.interactive
        anchors.right: parent.right
        y: root.visibleArea.yPosition * root.height
        width: 4
        height: root.visibleArea.heightRatio * root.height
        radius: 2
        color: Theme.muted
    }
}
