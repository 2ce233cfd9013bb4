pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The player's batter, level and meta points.
Tile {
    id: root

    required property PlayerModel player

    width: 320
    height: 92
    text: qsTr("%1, level %2").arg(player.batter.name).arg(player.batter.level)

    Portrait {
        x: 10
        y: 10
        size: 72
        face: root.player.batter.face
    }
    Name {
        x: 94
        y: 8
        width: root.width - x - 12
        height: 24
        text: root.player.name
    }
    Heading {
        x: 94
        y: 34
        width: root.width - x - points.width - 40
        height: 30
        text: qsTr("%1 · LEVEL %2").arg(root.player.batter.name).arg(root.player.batter.level)
        size: 26
    }
    Icon {
        x: points.x - 20
        y: 40
        icon: "star"
        size: 16
        color: Theme.gold
    }
    Counter {
        id: points

        x: root.width - width - 14
        y: 34
        height: 30
        size: 26
        value: root.player.metaPoints
        color: Theme.gold
    }
    Meter {
        x: 94
        y: 70
        width: root.width - x - 14
        fill: Theme.good
        value: root.player.batter.xpForNext ? root.player.batter.xpInto / root.player.batter.xpForNext : 1
    }
}
