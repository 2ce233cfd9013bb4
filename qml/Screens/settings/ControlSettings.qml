pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The keys and pad buttons of each action.
LayoutColumn {
    id: root

    required property PlayerInput input
    required property SettingsModel settings

    transform: SlideIn { fromX: -60 }

    ScrollColumn {
        spacing: Theme.gap

        LayoutGrid {
            columns: Theme.upright ? 1 : 3
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

            BindingList {
                title: qsTr("BATTING")
                input: root.input
                actions: [
                    {action: "left", label: qsTr("STEP LEFT")},
                    {action: "right", label: qsTr("STEP RIGHT")},
                    {action: "aimUp", label: qsTr("AIM HIGHER")},
                    {action: "aimDown", label: qsTr("AIM LOWER")},
                    {action: "charge", label: qsTr("CHARGE")},
                    {action: "slap", label: qsTr("SLAP")}
                ]
            }
            BindingList {
                title: qsTr("BETWEEN TURNS")
                input: root.input
                actions: [
                    {action: "cheer", label: qsTr("CHEER")},
                    {action: "callLeft", label: qsTr("GLOVE IN LEFT")},
                    {action: "callCentre", label: qsTr("GLOVE IN CENTRE")},
                    {action: "callRight", label: qsTr("GLOVE IN RIGHT")},
                    {action: "callTime", label: qsTr("CALL TIME")},
                    {action: "camera", label: qsTr("CAMERA")}
                ]
            }
            BindingList {
                title: qsTr("CARDS")
                input: root.input
                actions: [
                    {action: "swapPocket", label: qsTr("SWAP WITH THE POCKET")},
                    {action: "trick1", label: qsTr("TRICK %1").arg(1)},
                    {action: "trick2", label: qsTr("TRICK %1").arg(2)},
                    {action: "trick3", label: qsTr("TRICK %1").arg(3)},
                    {action: "trick4", label: qsTr("TRICK %1").arg(4)},
                    {action: "cards", label: qsTr("READ THE CARDS")}
                ]
            }
        }
        Panel {
            LayoutRow {
                spacing: 18

                Layout.minimumHeight: 64

                Toggle {
                    text: qsTr("PAD RUMBLE")
                    on: root.settings.rumble
                    onTriggered: {
                        root.settings.rumble = !on;
                        if (on)
                            root.input.rumble(0.7, 200);
                    }

                    Layout.fillWidth: false
                    Layout.minimumWidth: 240
                }
                Paragraph {
                    color: Theme.muted
                    text: qsTr("The mouse and a pad’s left stick always place the bat. Left click charges, right click slaps, and the wheel aims. A click of the wheel swaps with the pocket, and the side buttons use the first two tricks. Between turns, stepping moves your glove, and either swing catches.")
                }
                Button {
                    text: qsTr("RESET CONTROLS")
                    symbol: "reroll"
                    onTriggered: root.input.resetBindings()

                    Layout.rightMargin: 6
                }
            }
        }
    }
}
