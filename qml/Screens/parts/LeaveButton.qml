pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models

// Leaves a co-op game, after asking.
Button {
    required property RoomLauncher launcher

    danger: true
    text: qsTr("LEAVE GAME")
    symbol: "leave"

    onTriggered: launcher.askToLeave()
}
