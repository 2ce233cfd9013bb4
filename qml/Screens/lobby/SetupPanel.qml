pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models

// The park, the difficulty and the shop timer. The host decides, and the others vote for a park.
Panel {
    id: root

    required property LobbyModel lobby
    readonly property lobbyView view: lobby.view

    padding: 12

    LayoutRow {
        spacing: 14

        LayoutColumn {
            spacing: 6

            Layout.preferredWidth: 550

            Caption { text: root.view.me.host ? qsTr("PICK THE PARK") : root.view.me.taken ? qsTr("VOTE FOR A PARK") : qsTr("THE PARK") }
            ScrollRow {
                spacing: 9

                ViewRepeater {
                    of: root.view.parks

                    ParkTile {
                        chosen: card.parkId === root.view.park.parkId
                        enabled: root.view.me.taken
                        onTriggered: root.view.me.host ? root.lobby.pickPark(card.parkId) : root.lobby.vote(card.parkId)

                        Layout.maximumWidth: 136
                    }
                }
            }
        }
        LayoutColumn {
            spacing: 6
            enabled: root.view.me.host

            Layout.preferredWidth: 300

            Caption { text: root.view.me.host ? qsTr("DIFFICULTY") : qsTr("THE HOST’S CHOICE") }
            DifficultyChoice {
                buttonHeight: 40
                difficulty: root.view.difficulty
                open: root.view.park.openDifficulties
                onPicked: difficulty => root.lobby.pickDifficulty(difficulty)

                Layout.fillHeight: false
            }
            Toggle {
                text: qsTr("SHOP TIMER")
                on: root.view.shopTimer
                onTriggered: root.lobby.setShopTimer(!on)

                Layout.fillHeight: true
                Layout.topMargin: 4
            }
        }
    }
}
