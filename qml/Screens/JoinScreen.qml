pragma ComponentBehavior: Bound
import QtQuick

// Joins a room as a player.
InvitePage {
    title: qsTr("JOIN A GAME")
}
