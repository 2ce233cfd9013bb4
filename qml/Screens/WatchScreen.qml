pragma ComponentBehavior: Bound
import QtQuick

// Joins a room as a spectator.
InvitePage {
    title: qsTr("WATCH A GAME")
    watching: true
}
