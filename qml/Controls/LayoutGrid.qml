import QtQuick
import QtQuick.Layouts

// A GridLayout that avoids the faults of Qt 6.4: see LayoutColumn.
GridLayout {
    function refresh(): void {
        ensurePolished();
    }

    onWidthChanged: Qt.callLater(refresh) // qmllint disable
    onHeightChanged: Qt.callLater(refresh) // qmllint disable
    onChildrenChanged: Qt.callLater(refresh) // qmllint disable
    Component.onCompleted: ensurePolished()
}
