pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models

// The park, the difficulty and the shop timer. The host decides, and the others vote for a park.
Panel {
    id: root

    required property LobbyModel lobby
    readonly property lobbyView view: lobby.view
    readonly property real parksWidth: width - 330

    padding: 12

    Caption {
        y: -2
        width: root.parksWidth
        text: root.view.me.host ? qsTr("PICK THE PARK") : root.view.me.taken ? qsTr("VOTE FOR A PARK") : qsTr("THE PARK")
    }
    Row {
        y: 22
        spacing: 9

        ViewRepeater {
            of: root.view.parks

            ParkTile {
                width: Math.min(132, root.parksWidth / root.view.parks.length - 9)
                chosen: card.parkId === root.view.park.parkId
                enabled: root.view.me.taken
                onTriggered: root.view.me.host ? root.lobby.pickPark(card.parkId) : root.lobby.vote(card.parkId)
            }
        }
    }
    Column {
        x: parent.width - width
        y: -2
        width: 300
        spacing: 9
        enabled: root.view.me.host

        Caption { text: root.view.me.host ? qsTr("DIFFICULTY") : qsTr("THE HOST’S CHOICE") }
        DifficultyChoice {
            width: parent.width - 2
            buttonHeight: 40
            difficulty: root.view.difficulty
            open: root.view.park.openDifficulties
            onPicked: difficulty => root.lobby.pickDifficulty(difficulty)
        }
        Toggle {
            width: parent.width
            height: 48
            text: qsTr("SHOP TIMER")
            on: root.view.shopTimer
            onTriggered: root.lobby.setShopTimer(!on)
        }
    }
}
