pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// A room that can be joined: a recent one, or one that is listed.
Tile {
    id: root

    required property roomCard card
    property bool detailIsAddress: true
    property bool showsSource: false

    implicitWidth: 100
    implicitHeight: Math.max(54, row.implicitHeight + 10)
    text: card.name

    Layout.fillWidth: true

    LayoutRow {
        id: row

        anchors.left: parent.left
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        anchors.margins: 14
        spacing: 6

        LayoutColumn {
            spacing: 2

            LayoutRow {
                spacing: 8

                NameText {
                    text: root.card.name
                }
                Chip {
                    visible: root.showsSource
                    implicitHeight: 20
                    text: root.card.source
                }
            }
            Caption {
                font.letterSpacing: 0
                wrapMode: Text.Wrap
                text: Theme.streamerMode && root.detailIsAddress ? "" : root.card.detail
                fontSizeMode: Text.FixedSize
                elide: Text.ElideNone

                Layout.preferredHeight: Math.ceil(implicitHeight)
            }
        }
        Icon {
            visible: root.available
            icon: "right"
            color: Theme.gold
        }
    }
}
