pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// What is out of the ordinary about a player, if anything.
Chip {
    property playerCard player

    visible: text !== ""
    height: 20
    text: player.left ? qsTr("LEFT") : player.reconnecting ? qsTr("RECONNECTING") : player.away ? qsTr("AWAY") : player.assist ? qsTr("ASSIST") : ""
    icon: player.left ? "leave" : player.reconnecting ? "signal" : player.away ? "pause" : "assist"
    color: player.left || player.reconnecting || player.away ? Theme.bad : Theme.sky
}
