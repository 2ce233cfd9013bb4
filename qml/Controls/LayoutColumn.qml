import QtQuick
import QtQuick.Layouts

// Use this, LayoutRow and LayoutGrid in place of Qt's own, which have three faults in Qt 6.4:
// - A nested layout whose items change while it is being created, as text does, stays marked as
//   invalid with no update scheduled, and ignores every later change.
// - One that is resized while marked as invalid arranges its items by their old sizes, and may not
//   arrange them again.
// - One that has lost an item keeps a pointer to it until its next update. If it is moved or resized
//   after the item is deleted, it crashes (QTBUG-111792).
// An update after creation, after each resize and after each loss of an item mends all three.
// Updating more often makes Qt warn of a polish loop.
ColumnLayout {
    property int lastChildCount: 0

    function refresh(): void {
        ensurePolished();
    }

    onWidthChanged: Qt.callLater(refresh) // qmllint disable
    onHeightChanged: Qt.callLater(refresh) // qmllint disable
    onChildrenChanged: {
        if (children.length < lastChildCount)
            Qt.callLater(refresh); // qmllint disable
        lastChildCount = children.length;
    }
    Component.onCompleted: {
        lastChildCount = children.length;
        ensurePolished();
    }
}
