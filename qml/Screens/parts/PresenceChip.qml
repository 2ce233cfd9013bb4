pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// Says that a player has left, is reconnecting, is away or uses ASSIST. Otherwise it is hidden.
Chip {
    property playerCard player

    visible: text !== ""
    implicitHeight: 20
    text: player.left ? qsTr("LEFT") : player.reconnecting ? qsTr("RECONNECTING") : player.away ? qsTr("AWAY") : player.assist ? qsTr("ASSIST") : ""
    icon: player.left ? "leave" : player.reconnecting ? "signal" : player.away ? "pause" : "assist"
    color: player.left || player.reconnecting || player.away ? Theme.bad : Theme.sky
}
