pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models

// Shown while connecting to a room. CANCEL does not have the focus, so that a repeated Enter does
// not cancel the connection.
Dialog {
    id: root

    required property RoomLauncher launcher

    title: launcher.rejoining ? qsTr("REJOINING YOUR RUN…") : qsTr("CONNECTING…")
    cardWidth: 400

    onEscaped: launcher.leave()

    Icon {
        icon: "ball"
        size: 72

        Layout.alignment: Qt.AlignHCenter

        RotationAnimation on rotation {
            from: 0
            to: 360
            duration: 900
            loops: Animation.Infinite
        }
    }
    Button {
        stretch: true
        text: qsTr("CANCEL")
        onTriggered: root.launcher.leave()
    }
}
