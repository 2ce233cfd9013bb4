pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// A replay's controls.
Item {
    id: root

    required property ReplayModel replay
    readonly property transportView view: replay.view
    readonly property alias playButton: play

    height: 46

    Row {
        id: left

        y: 5
        spacing: 7

        Key {
            symbol: "left"
            text: qsTr("Previous inning or home run")
            onTriggered: root.replay.stepMarker(-1)
        }
        Key {
            id: play

            width: 56
            main: true
            symbol: root.view.paused ? "play" : "pause"
            text: root.view.paused ? qsTr("Play") : qsTr("Pause")
            onTriggered: root.replay.togglePause()
        }
        Key {
            symbol: "right"
            text: qsTr("Next inning or home run")
            onTriggered: root.replay.stepMarker(1)
        }
        Heading {
            width: 100
            height: 36
            size: 21
            horizontalAlignment: Text.AlignHCenter
            text: `${Theme.clock(root.replay.seconds)} / ${Theme.clock(root.view.lengthSeconds)}`
        }
    }
    TimelineBar {
        x: left.width + 4
        width: right.x - x - 12
        height: root.height
        replay: root.replay
        Accessible.description: Theme.clock(root.replay.seconds)
    }
    Row {
        id: right

        x: root.width - width
        y: 5
        spacing: 7

        Key {
            symbol: "minus"
            text: qsTr("Slower")
            available: root.view.speed > 0.25
            onTriggered: root.replay.stepSpeed(-1)
        }
        Heading {
            width: 32
            height: 36
            size: 23
            horizontalAlignment: Text.AlignHCenter
            text: (root.view.speed < 1 ? `1/${1 / root.view.speed}` : root.view.speed) + "×"
        }
        Key {
            symbol: "plus"
            text: qsTr("Faster")
            available: root.view.speed < 8
            onTriggered: root.replay.stepSpeed(1)
        }
        Button {
            width: 128
            height: 36
            size: 19
            symbol: "star"
            chosen: root.view.highlight !== ""
            text: root.view.highlight || qsTr("HIGHLIGHTS")
            onTriggered: root.replay.toggleHighlights()
        }
    }

    component Key: Button {
        height: 36
        bare: true
    }
}
