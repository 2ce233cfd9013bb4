pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// What a lone player held at the end, in the space that a team's rows would take.
Panel {
    id: root

    required property playerCard player

    title: qsTr("FINAL BUILD")
    accent: Theme.sky

    LayoutRow {
        spacing: 8

        Layout.maximumHeight: root.height

        ViewRepeater {
            of: root.player.build

            LayoutColumn {
                id: held

                required property itemCard card

                spacing: 4

                Layout.fillHeight: false
                Layout.preferredWidth: 80

                ItemArt {
                    item: held.card
                    size: root.player.bag.length > 0 ? 60 : 80

                    Layout.alignment: Qt.AlignHCenter
                }
                Heading {
                    horizontalAlignment: Text.AlignHCenter
                    size: 20
                    text: held.card.name
                }
            }
        }
    }
    BuildRow {
        visible: root.player.bag.length > 0
        size: 34
        of: Array.from(root.player.bag).concat(Array.from(root.player.tricks))
    }
}
