pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

Tile {
    id: root

    required property replayCard replay

    height: 76
    available: replay.problem === ""
    text: replay.problem || qsTr("%1, %2").arg(replay.park.name).arg(replay.when)

    Paragraph {
        visible: !root.available
        anchors.fill: parent
        anchors.margins: 14
        verticalAlignment: Text.AlignVCenter
        color: Theme.muted
        text: root.replay.problem
    }
    Item {
        visible: root.available
        anchors.fill: parent

        ParkPicture {
            x: 8
            y: 8
            width: 120
            park: root.replay.park
        }
        Heading {
            id: park

            x: 142
            y: 7
            text: root.replay.park.name
        }
        Caption {
            x: park.x + park.width + 12
            y: 7
            width: result.x - x - 12
            height: park.height
            text: `${root.replay.difficulty} · ${root.replay.when}`.toUpperCase()
        }
        Body {
            x: 142
            y: 42
            width: result.x - x - 12
            text: root.replay.players
        }
        Chip {
            id: result

            x: figures.x - width - 24
            anchors.verticalCenter: parent.verticalCenter
            height: 28
            icon: root.replay.won ? "trophy" : "flag"
            color: root.replay.won ? Theme.good : Theme.night
            text: root.replay.result
        }
        Row {
            id: figures

            x: root.width - width
            anchors.verticalCenter: parent.verticalCenter

            Stat {
                room: 130
                label: qsTr("HOME RUNS")
                value: root.replay.homeRuns
            }
            Stat {
                room: 130
                label: qsTr("POINTS")
                value: Theme.number(root.replay.totalScore)
                color: Theme.gold
            }
        }
    }
}
