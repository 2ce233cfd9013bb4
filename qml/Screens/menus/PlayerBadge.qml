pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The player's batter, level and meta points.
Tile {
    id: root

    required property PlayerModel player

    implicitWidth: 320
    implicitHeight: 92
    text: qsTr("%1, level %2").arg(player.batter.name).arg(player.batter.level)

    LayoutRow {
        anchors.fill: parent
        anchors.margins: 10
        anchors.rightMargin: 14
        spacing: 12

        Portrait {
            size: 72
            face: root.player.batter.face
        }
        LayoutColumn {
            spacing: 2

            NameText { text: root.player.name }
            LayoutRow {
                spacing: 4

                Heading {
                    text: qsTr("%1 · LEVEL %2").arg(root.player.batter.name).arg(root.player.batter.level)
                    size: 26
                }
                Icon {
                    icon: "star"
                    size: 16
                    color: Theme.gold
                }
                Counter {
                    size: 26
                    value: root.player.metaPoints
                    color: Theme.gold
                }
            }
            Meter {
                fill: Theme.good
                value: root.player.batter.xpForNext ? root.player.batter.xpInto / root.player.batter.xpForNext : 1
            }
        }
    }
}
