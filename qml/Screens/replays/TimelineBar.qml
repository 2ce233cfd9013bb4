pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The whole replay, with innings numbered above the track and home runs marked below it. Left and
// Right go ten seconds at a time, so the focus leaves it by Up or Down.
Tile {
    id: root

    required property ReplayModel replay
    readonly property int inset: 14
    readonly property real unitsPerSecond: (width - 2 * inset) / Math.max(1, replay.view.lengthSeconds)

    implicitHeight: 46
    text: qsTr("Timeline")

    Layout.fillWidth: true

    Accessible.role: Accessible.Slider

    onTriggered: replay.togglePause()
    Keys.onLeftPressed: replay.seek(replay.seconds - 10)
    Keys.onRightPressed: replay.seek(replay.seconds + 10)

    Meter {
        id: track

        anchors.left: parent.left
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        anchors.margins: root.inset
        height: 6
        duration: 0
        value: root.replay.seconds / Math.max(1, root.replay.view.lengthSeconds)
    }
    ViewRepeater {
        of: root.replay.markers

        Item {
            id: marker

            required property markerCard card

            x: root.inset + card.seconds * root.unitsPerSecond
            height: root.height

            SeatMark {
                visible: marker.card.homeRun
                anchors.centerIn: parent
                anchors.verticalCenterOffset: 13
                size: 8
                slot: marker.card.slot
            }
            Rectangle {
                visible: !marker.card.homeRun
                anchors.top: parent.top
                anchors.topMargin: 6
                width: 2
                height: 20
                color: Theme.muted

                Heading {
                    readonly property bool overhangs: true

                    anchors.left: parent.right
                    anchors.leftMargin: 3
                    anchors.top: parent.top
                    anchors.topMargin: -4
                    size: 15
                    text: marker.card.inning
                }
            }
        }
    }
    Rectangle {
        x: root.inset + root.replay.seconds * root.unitsPerSecond - radius
        anchors.verticalCenter: track.verticalCenter
        width: 16
        height: 16
        radius: 8
        color: Theme.cream
        border.color: Theme.night
        border.width: 2
    }
    MouseArea {
        function follow(): void {
            root.replay.seek((mouseX - root.inset) / root.unitsPerSecond);
        }

        anchors.fill: parent
        onPressed: follow()
        onPositionChanged: follow()
    }
}
