pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

InvitePage {
    title: qsTr("JOIN A GAME")
}
