pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Theme

Column {
    id: root

    required property string batter
    required property color batterColour
    required property string pitcher
    required property string waitingFor

    spacing: 12

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: 18

        Corner {
            name: root.batter
            color: root.batterColour
            transform: Entrance { fromX: -400 }
        }
        Shout {
            height: 68
            size: 84
            text: qsTr("VS")
            color: Theme.gold
        }
        Corner {
            name: root.pitcher
            color: Theme.bad
            transform: Entrance { fromX: 400 }
        }
    }
    Chip {
        opacity: text ? 1 : 0
        anchors.horizontalCenter: parent.horizontalCenter
        height: 42
        color: Theme.night
        icon: "clock"
        text: root.waitingFor
    }

    component Corner: Slab {
        property alias name: label.text

        width: 400
        height: 68

        Heading {
            id: label

            x: 20
            width: 360
            height: 72
            horizontalAlignment: Text.AlignHCenter
            size: 54
            color: Theme.night
        }
    }
}
