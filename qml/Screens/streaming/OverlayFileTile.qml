pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Theme

// The overlay as a file: it can be dragged out of the window, and pressing it copies its path.
Tile {
    id: root

    property string path

    signal copyWanted(value: string)

    implicitHeight: Math.max(72, row.implicitHeight + 16)
    available: path !== ""
    text: qsTr("overlay.html")

    Layout.fillWidth: true

    Drag.dragType: Drag.Automatic
    Drag.supportedActions: Qt.CopyAction
    Drag.mimeData: ({"text/uri-list": "file://" + path.split("/").map(encodeURIComponent).join("/")})

    onTriggered: {
        copyWanted(path);
        confirmation.restart();
    }

    DragHandler {
        target: null
        enabled: root.available
        onActiveChanged: root.Drag.active = active
    }
    LayoutRow {
        id: row

        anchors.left: parent.left
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        anchors.margins: 16
        spacing: 14

        Icon {
            size: 34
            icon: confirmation.running ? "check" : "save"
            color: root.available ? Theme.gold : Theme.muted
        }
        LayoutColumn {
            spacing: 0

            BodyText {
                text: root.text
                font.weight: Font.Bold
            }
            Paragraph {
                color: Theme.muted
                text: !root.available ? qsTr("Written once the overlay is on.") : confirmation.running ? qsTr("Its path is copied.") : qsTr("Drag it into OBS, or press to copy its path.")
            }
        }
    }
    Timer {
        id: confirmation

        interval: 2000
    }
}
