import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// With several players at this window: whose the screen is, and a button that hands it to the next.
SlantedRow {
    id: root

    required property RoomModel room

    visible: room.nextSeat.taken
    spacing: 10
    edge: Theme.seatColour(room.run.me.slot)
    edgeWidth: 2

    Layout.fillWidth: false

    PlayerName {
        player: root.room.run.me
        size: Math.min(Theme.largeText, 20)

        Layout.maximumWidth: Math.min(implicitWidth, 170)
    }
    Button {
        implicitHeight: 36
        bare: true
        symbol: "team"
        text: qsTr("Switch to %1").arg(Theme.isolated(root.room.nextSeat.name))
        onTriggered: root.room.switchSeat()
    }
}
