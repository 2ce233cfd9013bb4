pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Where each press fell around its beat.
Rectangle {
    id: root

    property calibrationView view
    readonly property int reachMs: 375

    function place(ms: real): real {
        return width / 2 + ms / reachMs * (width / 2 - 24);
    }

    implicitHeight: 150
    radius: Theme.radius
    color: Theme.night

    Layout.fillWidth: true

    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("Your presses around the beat")

    Rectangle {
        x: root.place(0) - 1
        anchors.top: parent.top
        anchors.topMargin: 10
        width: 2
        height: 104
        color: Theme.muted
    }
    Rectangle {
        visible: root.view.problem === ""
        x: root.place(root.view.lagMs) - 2
        anchors.top: parent.top
        anchors.topMargin: 10
        width: 4
        height: 104
        radius: 2
        color: Theme.gold
    }
    ViewRepeater {
        of: root.view.pressesMs

        Rectangle {
            required property int index
            required property int card

            x: root.place(card) - 6
            y: 14 + 84 * index / Math.max(1, root.view.pressesMs.length - 1)
            width: 12
            height: 12
            radius: 6
            color: Theme.cream
            border.color: Theme.night
        }
    }
    Repeater {
        model: [qsTr("EARLY"), qsTr("THE BEAT"), qsTr("LATE")]

        Caption {
            required property int index
            required property string modelData

            anchors.left: root.left
            anchors.right: root.right
            anchors.bottom: root.bottom
            anchors.margins: 16
            anchors.bottomMargin: 8
            horizontalAlignment: [Text.AlignLeft, Text.AlignHCenter, Text.AlignRight][index]
            text: modelData
        }
    }
}
