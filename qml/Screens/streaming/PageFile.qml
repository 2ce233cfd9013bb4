pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The overlay as a file: it can be dragged out of the window, and pressing it copies its path.
Tile {
    id: root

    required property LobbyModel lobby
    property string path

    height: 72
    available: path !== ""
    text: qsTr("overlay.html")

    Drag.dragType: Drag.Automatic
    Drag.supportedActions: Qt.CopyAction
    Drag.mimeData: ({"text/uri-list": "file://" + path.split("/").map(encodeURIComponent).join("/")})

    onTriggered: {
        lobby.copy(path);
        thanks.restart();
    }

    DragHandler {
        target: null
        enabled: root.available
        onActiveChanged: root.Drag.active = active
    }
    Icon {
        x: 16
        anchors.verticalCenter: parent.verticalCenter
        size: 34
        icon: thanks.running ? "check" : "save"
        color: root.available ? Theme.gold : Theme.muted
    }
    Column {
        x: 64
        width: root.width - x - 12
        anchors.verticalCenter: parent.verticalCenter

        Body {
            text: root.text
            font.weight: Font.Bold
        }
        Body {
            width: parent.width
            color: Theme.muted
            text: !root.available ? qsTr("Written once the overlay is on.") : thanks.running ? qsTr("Its path is copied.") : qsTr("Drag it into OBS, or press to copy its path.")
        }
    }
    Timer {
        id: thanks

        interval: 2000
    }
}
