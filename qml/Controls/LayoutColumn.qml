import QtQuick
import QtQuick.Layouts

// Use this, LayoutRow and LayoutGrid in place of Qt's own, which lose updates in Qt 6.4:
// - A nested layout whose items change while it is being created, as text does, stays marked as
//   invalid with no update scheduled, and ignores every later change.
// - One that is resized while marked as invalid arranges its items by their old sizes, and may not
//   arrange them again.
// An update after creation and after each resize mends both.
ColumnLayout {
    function refresh(): void {
        ensurePolished();
    }

    onWidthChanged: Qt.callLater(refresh) // qmllint disable
    onHeightChanged: Qt.callLater(refresh) // qmllint disable
    Component.onCompleted: ensurePolished()
}
