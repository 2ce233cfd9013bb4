pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// A room's two invites. They stay hidden until asked for, since a lobby may be on stream.
Rectangle {
    id: root

    required property LobbyModel lobby
    property bool shown: false

    signal accessWanted

    visible: lobby.playInvite !== "" || lobby.watchInvite !== ""
    width: row.width + 32
    height: 54
    radius: Theme.radius
    color: Theme.night

    Row {
        id: row

        anchors.centerIn: parent
        spacing: 10

        Button {
            visible: root.lobby.access.view.held
            height: 38
            text: root.lobby.access.view.reach
            symbol: "signal"
            onTriggered: root.accessWanted()
        }
        Button {
            visible: !Theme.streamerMode
            height: 38
            text: root.shown ? qsTr("HIDE") : qsTr("SHOW")
            symbol: "eye"
            onTriggered: root.shown = !root.shown
        }
        CopyButton {
            width: 156
            height: 38
            lobby: root.lobby
            invite: lobby.playInvite
            label: qsTr("COPY INVITE")
        }
        CopyButton {
            width: 206
            height: 38
            lobby: root.lobby
            invite: lobby.watchInvite
            label: qsTr("COPY WATCH INVITE")
        }
    }
    Rectangle {
        visible: root.shown && !Theme.streamerMode
        x: root.width - width
        y: root.height + 6
        width: lines.width + 28
        height: lines.height + 20
        radius: Theme.radius
        color: Theme.night

        Column {
            id: lines

            anchors.centerIn: parent
            spacing: 4

            Body {
                visible: root.lobby.playInvite !== ""
                text: qsTr("To play: %1").arg(root.lobby.playInvite)
            }
            Body {
                visible: root.lobby.watchInvite !== ""
                text: qsTr("To watch: %1").arg(root.lobby.watchInvite)
            }
        }
    }
}
