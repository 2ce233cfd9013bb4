pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Theme

// What an empty list shows: a faint symbol and a sentence, centred in the space that it is given.
Item {
    id: root

    property alias icon: mark.icon
    property alias text: label.text
    property alias color: label.color

    implicitHeight: column.implicitHeight

    Layout.fillWidth: true
    Layout.fillHeight: true

    LayoutColumn {
        id: column

        anchors.centerIn: parent
        width: root.width
        spacing: 14

        Icon {
            id: mark

            size: 72
            color: Theme.line

            Layout.alignment: Qt.AlignHCenter
        }
        Paragraph {
            id: label

            horizontalAlignment: Text.AlignHCenter
            color: Theme.muted
        }
    }
}
