pragma ComponentBehavior: Bound
import QtQuick

InvitePage {
    title: qsTr("WATCH A GAME")
    watching: true
}
