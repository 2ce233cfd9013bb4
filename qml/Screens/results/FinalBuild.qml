pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// What a lone player held at the end, in the room that a team's rows would take.
Panel {
    id: root

    required property playerCard player

    title: qsTr("FINAL BUILD")
    accent: Theme.sky

    Row {
        anchors.verticalCenter: parent.verticalCenter

        ViewRepeater {
            of: root.player.build

            Column {
                id: held

                required property itemCard card

                width: (root.width - 2 * root.padding) / Math.max(6, root.player.build.length)
                spacing: 4

                ItemArt {
                    anchors.horizontalCenter: parent.horizontalCenter
                    item: held.card
                    size: 80
                }
                Heading {
                    width: held.width
                    horizontalAlignment: Text.AlignHCenter
                    size: 20
                    text: held.card.name
                }
            }
        }
    }
}
