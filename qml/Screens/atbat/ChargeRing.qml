pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Theme

// Fills as the swing is charged, and shows the aim in its middle.
Rectangle {
    id: root

    required property real charge
    /// From low (0) to high (2).
    required property int aim
    /// How long the charge has been held beyond full, where a card allows that.
    property real overchargeSeconds: 0
    readonly property bool full: charge >= 0.995
    readonly property int ticks: 20

    width: 92
    height: 92
    radius: 46
    color: Theme.night
    scale: full ? 1.12 : 1

    Accessible.role: Accessible.ProgressBar
    Accessible.name: qsTr("Charge")

    Repeater {
        model: root.ticks

        Rectangle {
            id: tick

            required property int index

            anchors.horizontalCenter: root.horizontalCenter
            anchors.top: root.top
            anchors.topMargin: 5
            anchors.alignWhenCentered: false
            width: 9
            height: 11
            antialiasing: true
            color: index < root.overchargeSeconds * 5 ? Theme.bad : root.full ? Theme.good : index < root.charge * root.ticks ? Theme.gold : Theme.raised
            transform: Rotation {
                origin.x: 4.5
                origin.y: 41
                angle: (tick.index + 0.5) * 360 / root.ticks
            }
        }
    }
    Icon {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -12
        icon: "arrow"
        size: 24
        rotation: [88, 55, 20][root.aim]

        Behavior on rotation {
            NumberAnimation { duration: Theme.quickMs }
        }
    }
    Heading {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: 10
        width: 50
        horizontalAlignment: Text.AlignHCenter
        size: 18
        text: root.overchargeSeconds > 0 ? qsTr("+%1 S").arg(root.overchargeSeconds.toLocaleString(Qt.locale(), "f", 1)) : root.full ? qsTr("FULL!") : [qsTr("LOW"), qsTr("LEVEL"), qsTr("HIGH")][root.aim]
        color: root.full ? Theme.good : Theme.cream
    }
}
