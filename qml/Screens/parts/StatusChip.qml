pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models

// What a player is doing, or else that they are away or reconnecting.
Item {
    id: root

    required property playerCard player
    property alias text: status.text
    property alias icon: status.icon
    property alias color: status.color
    readonly property bool absent: player.away || player.reconnecting

    visible: absent || text !== ""
    implicitWidth: absent ? presence.implicitWidth : status.implicitWidth
    implicitHeight: 24

    Chip {
        id: status

        visible: !root.absent
        implicitHeight: root.implicitHeight
    }
    PresenceChip {
        id: presence

        visible: root.absent
        implicitHeight: root.implicitHeight
        player: root.player
    }
}
