pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The whole replay, with innings numbered above the track and home runs marked below it. Left and
// Right go ten seconds at a time, so the focus leaves it by Up or Down.
Tile {
    id: root

    required property ReplayModel replay
    readonly property int inset: 14
    readonly property real stepsPerSecond: (width - 2 * inset) / Math.max(1, replay.view.lengthSeconds)

    text: qsTr("Timeline")

    Accessible.role: Accessible.Slider

    onTriggered: replay.togglePause()
    Keys.onLeftPressed: replay.seek(replay.seconds - 10)
    Keys.onRightPressed: replay.seek(replay.seconds + 10)

    Meter {
        id: track

        x: root.inset
        y: 20
        width: root.width - 2 * x
        height: 6
        duration: 0
        value: root.replay.seconds / Math.max(1, root.replay.view.lengthSeconds)
    }
    ViewRepeater {
        of: root.replay.markers

        Item {
            id: marker

            required property markerCard card

            x: root.inset + card.seconds * root.stepsPerSecond

            SeatMark {
                visible: marker.card.homeRun
                x: -width / 2
                y: 32
                size: 8
                slot: marker.card.slot
            }
            Rectangle {
                visible: !marker.card.homeRun
                y: 6
                width: 2
                height: 20
                color: Theme.muted

                Heading {
                    x: 5
                    y: -3
                    size: 15
                    text: marker.card.inning
                }
            }
        }
    }
    Rectangle {
        x: root.inset + root.replay.seconds * root.stepsPerSecond - radius
        y: track.y + track.height / 2 - radius
        width: 16
        height: 16
        radius: 8
        color: Theme.cream
        border.color: Theme.night
        border.width: 2
    }
    MouseArea {
        function follow(): void {
            root.replay.seek((mouseX - root.inset) / root.stepsPerSecond);
        }

        anchors.fill: parent
        onPressed: follow()
        onPositionChanged: follow()
    }
}
