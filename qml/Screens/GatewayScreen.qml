pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Saves the address of the gateway that the player's group uses.
Page {
    id: root

    required property GatewayModel gateway
    required property Navigator navigator
    property string problem

    function save(): void {
        problem = gateway.choose(address.text, secret.text);
        if (problem)
            Feedback.refused();
        else
            navigator.back();
    }

    title: qsTr("YOUR GATEWAY")
    dimmed: true
    mainButton: go
    leftActions: Button {
        visible: root.gateway.address !== ""
        danger: true
        text: qsTr("FORGET IT")
        symbol: "cross"
        onTriggered: {
            root.gateway.forget();
            root.navigator.back();
        }
    }
    rightActions: CornerButton {
        id: go

        text: qsTr("SAVE")
        symbol: "check"
        onTriggered: root.save()
    }

    onBackPressed: navigator.back()
    Component.onCompleted: address.takeFocus()

    LayoutGrid {
        columns: Theme.upright ? 1 : 2
        columnSpacing: 10
        rowSpacing: 10

        Layout.fillHeight: false

        LayoutColumn {
            spacing: 10
            transform: SlideIn { fromX: -120 }

            Layout.preferredWidth: 720
            Layout.fillHeight: false
            Layout.alignment: Qt.AlignTop

            Panel {
                title: qsTr("ADDRESS")
                note: qsTr("THE GATEWAY PRINTS IT")

                PasteField {
                    id: address

                    text: root.gateway.address
                    placeholderText: qsTr("hrdgw://address:port/key")
                    label: qsTr("Gateway address")
                    onEdited: root.problem = ""
                    onFilled: root.focusMain()
                }
                Paragraph {
                    fitHeight: 2.5 * Theme.bodyText
                    text: root.problem || qsTr("Ask whoever runs your group’s gateway. You paste it only once.")
                    color: root.problem ? Theme.bad : Theme.muted
                }
            }
            Panel {
                title: qsTr("HOST SECRET")

                Field {
                    id: secret

                    text: root.gateway.hostSecret
                    placeholderText: qsTr("Only if this gateway limits who may host")
                    echoMode: TextInput.Password
                    maximumLength: 200

                    Accessible.name: qsTr("Host secret")
                }
            }
        }
        Panel {
            implicitWidth: 494
            title: qsTr("WHAT IT DOES")

            Layout.fillHeight: true

            Paragraph {
                text: qsTr("A gateway lets friends in any home play together, with no router to set up and nobody’s address shown. It gives your rooms short codes, and lists public ones.")
            }
            Paragraph {
                color: Theme.muted
                text: qsTr("None comes with the game. Anyone can run one on a small rented machine, with the command “hrd gateway”.")
            }
        }
    }
}
