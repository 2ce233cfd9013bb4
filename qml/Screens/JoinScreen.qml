pragma ComponentBehavior: Bound
import QtQuick

InvitePage {
    title: qsTr("JOIN A GAME")
}
