pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models

Button {
    required property Game game

    danger: true
    text: qsTr("LEAVE GAME")
    symbol: "leave"

    onTriggered: game.launcher.askToLeave()
}
