import QtQuick
import QtQuick.Layouts

// A GridLayout that avoids the faults of Qt 6.4: see LayoutColumn.
GridLayout {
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
