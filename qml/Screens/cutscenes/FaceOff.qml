pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Theme

// The batter's name against the pitcher's, and whom the room is still waiting for.
LayoutColumn {
    id: root

    required property string batter
    required property color batterColour
    required property string pitcher
    required property string waitingFor

    spacing: 12

    LayoutRow {
        spacing: 18

        NameBox {
            name: root.batter
            color: root.batterColour
            transform: SlideIn { fromX: -400 }
        }
        OutlinedHeading {
            size: 84
            text: qsTr("VS")
            color: Theme.gold

            Layout.fillWidth: false
            Layout.preferredHeight: 68
        }
        NameBox {
            name: root.pitcher
            color: Theme.bad
            transform: SlideIn { fromX: 400 }
        }
    }
    Chip {
        opacity: text ? 1 : 0
        implicitHeight: 42
        color: Theme.night
        icon: "clock"
        text: root.waitingFor

        Layout.alignment: Qt.AlignHCenter
    }

    component NameBox: SlantedBox {
        property alias name: label.text

        implicitWidth: 400
        implicitHeight: 68

        Layout.fillWidth: true

        Heading {
            id: label

            anchors.fill: parent
            anchors.leftMargin: 20
            anchors.rightMargin: 20
            horizontalAlignment: Text.AlignHCenter
            size: 54
            color: Theme.night
        }
    }
}
