import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// With several players at this window: whose the screen is, and a button that hands it to the next.
SlantedRow {
    id: root

    required property playerCard player
    required property playerCard next

    signal switchWanted

    visible: next.taken
    spacing: 10
    edge: Theme.seatColour(player.slot)
    edgeWidth: 2

    Layout.fillWidth: false

    PlayerName {
        player: root.player
        size: Math.min(Theme.largeText, 20)

        Layout.maximumWidth: Math.min(implicitWidth, 170)
    }
    Button {
        implicitHeight: 36
        bare: true
        symbol: "team"
        text: qsTr("Switch to %1").arg(Theme.isolated(root.next.name))
        onTriggered: root.switchWanted()
    }
}
