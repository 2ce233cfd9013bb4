pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Joins a room by its invite or short code, or from a list, as a player or as a spectator.
Page {
    id: root

    required property GatewayModel gateway
    required property RoomLauncher launcher
    required property Navigator navigator
    required property OpenRoomsModel openRooms
    required property PlayerModel player
    property bool watching: false
    property string problem

    function enter(text: string): void {
        if (gateway.isAddress(text) && gateway.address === "") {
            gateway.choose(text, "");
            invite.text = "";
            return;
        }
        problem = launcher.enter(text, watching);
        if (problem)
            Feedback.refused();
    }

    dimmed: true
    mainButton: go
    headerItems: Button {
        text: root.gateway.address ? qsTr("YOUR GATEWAY") : qsTr("ADD A GATEWAY")
        symbol: root.gateway.address ? "signal" : "plus"
        onTriggered: {
            root.launcher.keepInvite(invite.text);
            root.navigator.open(Navigator.Gateway);
        }
    }
    leftActions: Button {
        visible: !root.watching && root.gateway.address !== ""
        text: qsTr("QUICK PLAY")
        symbol: "team"
        onTriggered: root.launcher.quickPlay()
    }
    rightActions: CornerButton {
        id: go

        text: root.watching ? qsTr("WATCH") : qsTr("JOIN")
        symbol: root.watching ? "eye" : "join"
        onTriggered: root.enter(invite.text)
    }

    onBackPressed: navigator.back()
    Component.onCompleted: {
        invite.text = launcher.takeKeptInvite();
        invite.takeFocus();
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
                title: root.gateway.address ? qsTr("SHORT CODE OR INVITE") : qsTr("INVITE")
                note: qsTr("FROM THE HOST’S LOBBY")

                PasteField {
                    id: invite

                    placeholderText: root.gateway.address ? qsTr("K7Q-4MX, or hrd://address:port/code") : qsTr("hrd://address:port/code")
                    label: qsTr("Invite")
                    onEdited: root.problem = ""
                    onFilled: root.focusMain()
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
        OpenRoomsPanel {
            implicitWidth: 494
            implicitHeight: 268
            hasGateway: root.gateway.address !== ""
            openRooms: root.openRooms
            onPicked: invite => root.enter(invite)

            Layout.fillHeight: true
        }
    }
}
