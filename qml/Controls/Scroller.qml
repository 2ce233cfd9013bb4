import QtQuick
import Derby.Theme

// Scrolls its one child when that is too tall, and keeps whatever has the focus in sight.
Flickable {
    id: root

    /// Room for the ring around a control that has the focus.
    readonly property int rim: 8
    readonly property Item focused: Window.activeFocusItem

    function holds(item: Item): bool {
        return item !== null && (item === contentItem || holds(item.parent));
    }

    anchors.fill: parent
    anchors.margins: -rim
    leftMargin: rim
    topMargin: rim
    bottomMargin: rim
    contentX: -rim
    contentY: -rim
    contentWidth: width - 2 * rim
    contentHeight: contentItem.childrenRect.height
    flickableDirection: Flickable.VerticalFlick
    boundsBehavior: Flickable.StopAtBounds
    interactive: contentHeight > height - 2 * rim
    clip: interactive

    onFocusedChanged: {
        if (!interactive || !holds(focused))
            return;
        const top = focused.mapToItem(contentItem, 0, 0).y;
        contentY = Math.min(top - rim, Math.max(contentY, top + focused.height + rim - height));
    }

    Rectangle {
        parent: root
        visible: root.interactive
        x: root.width - width
        y: root.visibleArea.yPosition * root.height
        width: 4
        height: root.visibleArea.heightRatio * root.height
        radius: 2
        color: Theme.muted
    }
}
