pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The player's parks. The one that is picked stands behind the menu.
Panel {
    id: root

    required property BackdropModel backdrop
    required property PlayerModel player
    property int parkIndex: 0
    readonly property parkCard park: player.parks[parkIndex]

    width: 720
    height: 222
    title: qsTr("PARK")

    onParkChanged: backdrop.showPark(park.parkId)

    Row {
        spacing: 10

        ViewRepeater {
            of: root.player.parks

            ParkTile {
                required property int index

                width: Math.min(166, 702 / root.player.parks.length - 10)
                chosen: index === root.parkIndex
                onTriggered: root.parkIndex = index
            }
        }
    }
    PerkText {
        y: 126
        width: parent.width
        height: 44
        words: root.park.text + " " + root.park.ball
        color: Theme.muted
    }
}
