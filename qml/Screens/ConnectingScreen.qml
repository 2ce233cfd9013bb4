pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

FocusArea {
    id: root

    required property Game game

    mainButton: cancel

    onEscaped: game.leave()

    Column {
        anchors.centerIn: parent
        spacing: 18

        Icon {
            anchors.horizontalCenter: parent.horizontalCenter
            icon: "ball"
            size: 72

            RotationAnimation on rotation {
                from: 0
                to: 360
                duration: 900
                loops: Animation.Infinite
            }
        }
        Shout {
            size: 64
            text: qsTr("CONNECTING…")
        }
        Button {
            id: cancel

            anchors.horizontalCenter: parent.horizontalCenter
            text: qsTr("CANCEL")
            onTriggered: root.game.leave()
        }
    }
}
