pragma ComponentBehavior: Bound
import QtQuick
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

    height: 150
    radius: Theme.radius
    color: Theme.night

    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("Your presses around the beat")

    Rectangle {
        x: root.place(0) - 1
        y: 10
        width: 2
        height: 104
        color: Theme.muted
    }
    Rectangle {
        visible: root.view.problem === ""
        x: root.place(root.view.lagMs) - 2
        y: 10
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

            x: 16 + (root.width - 32 - width) * index / 2
            y: root.height - height - 10
            text: modelData
        }
    }
}
