pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// A trick in this player's hand. Pressing it uses it, or throws it to the batter.
Tile {
    id: root

    required property itemCard card
    required property bool batting
    required property string key
    /// It has been pressed during a play, and is used once that is called.
    required property bool waits

    implicitHeight: 38
    color: waits ? Theme.gold : hovered ? Theme.raised : Theme.night
    edge: Theme.raised
    focusPolicy: Qt.NoFocus
    text: (batting ? qsTr("Use %1") : qsTr("Throw %1")).arg(card.name)

    Layout.fillWidth: true

    Accessible.description: card.text

    LayoutRow {
        anchors.fill: parent
        anchors.leftMargin: 4
        anchors.rightMargin: 8
        spacing: 7

        ItemArt {
            item: root.card
            size: 32
        }
        Heading {
            size: 20
            text: root.card.name
            color: root.waits ? Theme.night : root.card.forShop ? Theme.muted : Theme.cream
        }
        Heading {
            stretch: false
            size: 17
            text: root.card.forShop ? qsTr("FOR THE SHOP") : root.waits ? qsTr("AFTER THIS PLAY") : root.batting ? qsTr("USE") : qsTr("THROW")
            color: root.waits ? Theme.night : Theme.muted
        }
        KeyChip {
            visible: !root.card.forShop && !root.waits && text !== ""
            text: root.key
        }
    }
}
