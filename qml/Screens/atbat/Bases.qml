pragma ComponentBehavior: Bound
import QtQuick
import Derby.Theme

// The diamond, with a base filled for each runner.
Item {
    id: root

    property int runners: 0

    implicitWidth: 52
    implicitHeight: 38

    Accessible.role: Accessible.Indicator
    Accessible.name: qsTr("Runners: %1").arg(runners)

    Repeater {
        model: [Qt.point(33, 19), Qt.point(19, 5), Qt.point(5, 19)]

        Rectangle {
            required property int index
            required property point modelData

            x: modelData.x
            y: modelData.y
            width: 15
            height: 15
            rotation: 45
            antialiasing: true
            color: index < root.runners ? Theme.gold : "transparent"
            border.color: index < root.runners ? Theme.gold : Theme.line
            border.width: 2
        }
    }
}
