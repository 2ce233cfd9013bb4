import QtQuick
import QtQuick.Layouts
import Derby.Theme

// A row of items on a dark slanted box that is as wide as they are.
SlantedBox {
    id: root

    default property alias content: row.data
    property alias spacing: row.spacing
    property real padding: 22

    implicitWidth: Math.ceil(row.implicitWidth + 2 * padding)
    implicitHeight: 54
    color: Theme.night

    Layout.fillWidth: true
    Layout.maximumWidth: implicitWidth

    LayoutRow {
        id: row

        anchors.left: parent.left
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        anchors.margins: root.padding
        spacing: 8
    }
}
