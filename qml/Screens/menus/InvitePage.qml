pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Joins a room by its invite, as a player or as a spectator.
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
    rightActions: CornerButton {
        id: go

        text: root.watching ? qsTr("WATCH") : qsTr("JOIN")
        symbol: root.watching ? "eye" : "join"
        onTriggered: root.enter(invite.text)
    }

    onBackPressed: navigator.back()
    Component.onCompleted: {
        invite.text = launcher.takeRefusedInvite();
        invite.forceActiveFocus();
    }

    LayoutGrid {
        columns: Theme.upright ? 1 : 2
        columnSpacing: 10
        rowSpacing: 10

        LayoutColumn {
            spacing: 10
            transform: SlideIn { fromX: -120 }

            Layout.preferredWidth: 720
            Layout.fillHeight: false
            Layout.alignment: Qt.AlignTop

            Panel {
                title: qsTr("INVITE")
                note: qsTr("THE HOST COPIES IT FROM THE LOBBY")

                LayoutRow {
                    spacing: 14

                    Layout.fillHeight: false
                    Layout.rightMargin: 4

                    Field {
                        id: invite

                        implicitHeight: 48
                        placeholderText: qsTr("hrd://address:port/code")
                        echoMode: Theme.streamerMode ? TextInput.Password : TextInput.Normal
                        Accessible.name: qsTr("Invite")
                        onTextChanged: root.problem = ""
                    }
                    Button {
                        implicitHeight: 48
                        text: qsTr("PASTE")
                        symbol: "paste"
                        onTriggered: {
                            invite.clear();
                            invite.paste();
                            root.focusMain();
                        }
                    }
                }
                Paragraph {
                    fitHeight: 2.5 * Theme.bodyText
                    text: root.problem || (root.watching ? qsTr("Either of a room’s invites lets you watch, at any moment of a run.") : qsTr("If the run has begun, you watch until the next shop and then take a seat."))
                    color: root.problem ? Theme.bad : Theme.muted
                }
            }
            Panel {
                title: qsTr("YOUR NAME")

                NameField { player: root.player }
            }
            Panel {
                visible: root.player.saves.recentRooms.length > 0
                title: qsTr("RECENT ROOMS")

                LayoutGrid {
                    columns: 2
                    columnSpacing: 10
                    rowSpacing: 10

                    ViewRepeater {
                        of: root.player.saves.recentRooms

                        RoomTile { onTriggered: root.enter(card.invite) }
                    }
                }
            }
        }
        LanPanel {
            implicitWidth: 494
            implicitHeight: 268
            lanGames: root.lanGames
            onPicked: invite => root.enter(invite)

            Layout.fillHeight: true
        }
    }
}
