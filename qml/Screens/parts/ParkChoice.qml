pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The player's parks. The selected one is drawn behind the menu.
Panel {
    id: root

    required property BackdropModel backdrop
    required property PlayerModel player
    property int parkIndex: 0
    readonly property parkCard park: player.parks[parkIndex]

    implicitWidth: 720
    spacing: 8
    title: qsTr("PARK")

    onParkChanged: backdrop.showPark(park.parkId)

    ScrollRow {
        ViewRepeater {
            of: root.player.parks

            ParkTile {
                required property int index

                chosen: index === root.parkIndex
                onTriggered: root.parkIndex = index

                Layout.maximumWidth: Theme.upright ? 220 : 166
            }
        }
    }
    PerkText {
        fitHeight: Theme.upright ? 56 * Theme.textScale : 38
        words: root.park.text + " " + root.park.ball
        color: Theme.muted
    }
}
