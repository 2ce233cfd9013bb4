pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// A room's two invites. They stay hidden until asked for, since a lobby may be on stream.
Rectangle {
    id: root

    required property LobbyModel lobby
    property bool shown: false
    /// The shown invites hang this much lower, to leave clear what is under the bar.
    property real clearance: 0

    signal accessWanted

    visible: lobby.playInvite !== "" || lobby.watchInvite !== ""
    implicitWidth: row.implicitWidth + 32
    implicitHeight: row.implicitHeight + 16
    radius: Theme.radius
    color: Theme.night

    Layout.fillWidth: true
    Layout.maximumWidth: implicitWidth

    LayoutGrid {
        id: row

        anchors.fill: parent
        anchors.leftMargin: 16
        anchors.rightMargin: 16
        anchors.topMargin: 8
        anchors.bottomMargin: 8
        columns: Theme.upright && root.lobby.access.view.held ? 2 : 4
        columnSpacing: 10
        rowSpacing: 8

        Button {
            visible: root.lobby.access.view.held
            implicitHeight: 38
            text: root.lobby.access.view.reach
            symbol: "signal"
            onTriggered: root.accessWanted()
        }
        Button {
            visible: !Theme.streamerMode
            implicitHeight: 38
            text: root.shown ? qsTr("HIDE") : qsTr("SHOW")
            symbol: "eye"
            onTriggered: root.shown = !root.shown
        }
        CopyButton {
            implicitHeight: 38
            baseWidth: 156
            value: root.lobby.playInvite
            label: qsTr("COPY INVITE")
            onCopyWanted: value => root.lobby.copy(value)
        }
        CopyButton {
            implicitHeight: 38
            baseWidth: 206
            value: root.lobby.watchInvite
            label: qsTr("COPY WATCH INVITE")
            onCopyWanted: value => root.lobby.copy(value)
        }
    }
    Rectangle {
        readonly property bool floating: true

        visible: root.shown && !Theme.streamerMode
        anchors.right: parent.right
        anchors.top: parent.bottom
        anchors.topMargin: 6 + root.clearance
        width: Math.min(lines.implicitWidth + 28, Theme.uprightCanvas.width - 2 * Theme.margin)
        height: lines.implicitHeight + 20
        radius: Theme.radius
        color: Theme.night

        LayoutColumn {
            id: lines

            anchors.centerIn: parent
            width: parent.width - 28
            spacing: 4

            BodyText {
                visible: root.lobby.playInvite !== ""
                text: qsTr("To play: %1").arg(root.lobby.playInvite)
            }
            BodyText {
                visible: root.lobby.watchInvite !== ""
                text: qsTr("To watch: %1").arg(root.lobby.watchInvite)
            }
        }
    }
}
