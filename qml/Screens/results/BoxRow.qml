pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// One player's numbers and honour.
Item {
    id: root

    required property boxCard card

    Portrait {
        id: face

        size: Math.min(72, root.height - 6)
        anchors.verticalCenter: parent.verticalCenter
        face: root.card.player.face
    }
    Column {
        x: face.width + 12
        anchors.verticalCenter: parent.verticalCenter
        width: numbers.x - x - 8
        spacing: 3

        PlayerName {
            width: parent.width
            player: root.card.player
        }
        Row {
            spacing: 4

            Chip {
                height: 20
                color: Theme.seatColour(root.card.player.slot)
                icon: "star"
                text: root.card.honour
            }
            PresenceChip { player: root.card.player }
        }
        Build {
            visible: root.height > 100
            topPadding: 4
            size: 28
            of: root.card.player.build
        }
    }
    Row {
        id: numbers

        x: root.width - width
        anchors.verticalCenter: parent.verticalCenter

        Stat {
            room: 116
            label: qsTr("POINTS")
            value: Theme.number(root.card.points)
            color: Theme.gold
        }
        Stat {
            room: 106
            label: qsTr("HOME RUNS")
            value: root.card.homeRuns
        }
        Stat {
            room: 86
            label: qsTr("SINGLES")
            value: root.card.singles
        }
        Stat {
            room: 90
            label: qsTr("PERFECT")
            value: root.card.perfects
        }
        Stat {
            room: 84
            label: qsTr("LONGEST")
            value: root.card.longestFt > 0 ? qsTr("%1 FT").arg(root.card.longestFt) : "–"
        }
    }
}
