pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The batter's next three balls and their pocket, over the text of the next one.
Rectangle {
    id: root

    required property countView count
    /// The button that swaps the pocket. Empty for someone who cannot.
    property string swapKey
    property bool swapWaits: false
    property itemCard blank
    readonly property itemCard next: count.nextBalls[0] ?? blank

    signal swapWanted

    implicitWidth: 300
    implicitHeight: 116 + 24 * Theme.textScale
    radius: Theme.radius
    color: Theme.night

    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Next ball: %1. In the pocket: %2.").arg(next.name).arg(count.pocket.name)

    LayoutColumn {
        anchors.fill: parent
        anchors.margins: 8
        anchors.bottomMargin: 4
        spacing: 2

        LayoutRow {
            spacing: 5

            Layout.fillHeight: false

            ViewRepeater {
                of: root.count.nextBalls

                ItemArt {
                    required property itemCard card
                    required property int index

                    item: card
                    size: index === 0 ? 52 : 36
                    border.color: index === 0 ? Theme.cream : Theme.raised
                    border.width: index === 0 ? 3 : 1
                }
            }
            Tile {
                implicitHeight: 52
                color: root.swapWaits ? Theme.gold : hovered && root.swapKey ? Theme.raised : Theme.panel
                available: root.swapKey !== ""
                focusPolicy: Qt.NoFocus
                text: qsTr("Swap with the pocket")
                onTriggered: root.swapWanted()

                Layout.fillWidth: true
                Layout.leftMargin: 4

                LayoutRow {
                    anchors.fill: parent
                    anchors.margins: 4
                    anchors.leftMargin: 6
                    spacing: 5

                    ItemArt {
                        item: root.count.pocket
                        size: 38
                    }
                    LayoutColumn {
                        spacing: 1

                        Layout.fillHeight: false

                        Heading {
                            size: 18
                            text: root.swapWaits ? qsTr("SWAPPING…") : root.count.pocket.rested > 0 ? qsTr("RESTED %1").arg(root.count.pocket.rested) : qsTr("POCKET")
                            color: root.swapWaits ? Theme.night : Theme.cream
                        }
                        KeyChip {
                            visible: text !== ""
                            text: root.swapKey
                        }
                    }
                }
            }
        }
        Heading {
            size: 20
            text: Array.of(root.next.name, root.next.caughtMult > 0 ? qsTr("CAUGHT ×%1").arg(Theme.mult(root.next.caughtMult)) : "", root.next.rested > 0 ? qsTr("RESTED %1").arg(root.next.rested) : "").filter(part => part).join(" · ")
            color: root.next.caughtMult > 0 ? Theme.gold : root.next.plain ? Theme.muted : Theme.cream
        }
        PerkText {
            fitHeight: 34
            words: root.next.plain && root.next.caughtMult > 0 ? qsTr("A catch has improved it for one pitch.") : root.next.text
            color: root.next.plain ? Theme.muted : Theme.cream
            font.pixelSize: Theme.smallText + 1
        }
    }
}
