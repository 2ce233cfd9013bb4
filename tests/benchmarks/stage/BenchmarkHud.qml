pragma ComponentBehavior: Bound

import QtQuick

// Covers as much of the picture as the game's HUD, with a number that changes on every frame.
Item {
    id: root

    property int frame: 0

    Repeater {
        model: [Qt.rect(16, 12, 330, 78), Qt.rect(400, 12, 480, 78), Qt.rect(934, 12, 330, 78), Qt.rect(16, 560, 300, 144), Qt.rect(964, 560, 300, 144)]

        Rectangle {
            id: panel

            required property rect modelData

            x: modelData.x
            y: modelData.y
            width: modelData.width
            height: modelData.height
            radius: 12
            color: "#dd182b52"

            Text {
                anchors.centerIn: panel
                color: "#ffc53d"
                font.pixelSize: 44
                text: qsTr("%1 FT").arg(root.frame)
            }
        }
    }
}
