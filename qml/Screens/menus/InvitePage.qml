pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// Gets into a room by its invite, for a seat or for the stands.
Page {
    id: root

    required property LanGamesModel lanGames
    required property RoomLauncher launcher
    required property Navigator navigator
    required property PlayerModel player
    property bool watching: false
    property string problem

    function enter(text: string): void {
        problem = launcher.enter(text, watching);
        if (problem)
            Feedback.refused();
    }

    dimmed: true
    mainButton: go

    onBackPressed: navigator.back()
    Component.onCompleted: {
        invite.text = launcher.takeRefusedInvite();
        invite.forceActiveFocus();
    }

    Column {
        x: Theme.margin
        y: root.contentTop
        width: 720
        spacing: 10
        transform: Entrance { fromX: -120 }

        Panel {
            width: parent.width
            height: 156
            title: qsTr("INVITE")
            note: qsTr("THE HOST COPIES IT FROM THE LOBBY")

            Field {
                id: invite

                width: parent.width - paste.width - 18
                height: 48
                placeholderText: qsTr("hrd://address:port/code")
                echoMode: Theme.streamerMode ? TextInput.Password : TextInput.Normal
                Accessible.name: qsTr("Invite")
                onTextChanged: root.problem = ""
            }
            Button {
                id: paste

                x: parent.width - width - 4
                height: 48
                text: qsTr("PASTE")
                symbol: "paste"
                onTriggered: {
                    invite.clear();
                    invite.paste();
                    root.focusMain();
                }
            }
            Paragraph {
                y: 58
                width: parent.width
                height: 44
                text: root.problem || (root.watching ? qsTr("Either of a room’s invites lets you watch, at any moment of a run.") : qsTr("If the run has begun, you watch until the next shop and then take a seat."))
                color: root.problem ? Theme.bad : Theme.muted
            }
        }
        Panel {
            width: parent.width
            height: 102
            title: qsTr("YOUR NAME")

            NameField {
                width: parent.width
                player: root.player
            }
        }
        Panel {
            visible: root.player.saves.recentRooms.length > 0
            width: parent.width
            height: rooms.height + 58
            title: qsTr("RECENT ROOMS")

            Grid {
                id: rooms

                columns: 2
                spacing: 10

                ViewRepeater {
                    of: root.player.saves.recentRooms

                    RoomTile {
                        width: 341
                        onTriggered: root.enter(card.invite)
                    }
                }
            }
        }
    }
    LanPanel {
        x: Theme.margin + 730
        y: root.contentTop
        width: Math.min(720, root.width - x - Theme.margin)
        maxHeight: root.contentBottom - y
        lanGames: root.lanGames
        onPicked: invite => root.enter(invite)
    }
    CornerButton {
        id: go

        text: root.watching ? qsTr("WATCH") : qsTr("JOIN")
        symbol: root.watching ? "eye" : "join"
        onTriggered: root.enter(invite.text)
    }
}
