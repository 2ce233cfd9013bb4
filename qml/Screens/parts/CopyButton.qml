pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models

Button {
    id: root

    required property LobbyModel lobby
    property string invite
    property string label

    visible: invite !== ""
    text: thanks.running ? qsTr("COPIED!") : label
    symbol: thanks.running ? "check" : "copy"

    onTriggered: {
        lobby.copy(invite);
        thanks.restart();
    }

    Timer {
        id: thanks

        interval: 2000
    }
}
