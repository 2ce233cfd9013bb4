import QtQuick
import QtQuick.Layouts
import Derby.Theme

// A slider. It shows `value` and asks for another through moved(); it never changes by itself.
Tile {
    id: root

    property int value: 0
    property int from: 0
    property int to: 100
    property int stepSize: 5
    property string reading: qsTr("%1%").arg(value)
    readonly property real share: (value - from) / (to - from)

    signal moved(value: int)

    function moveTo(wanted: real): void {
        const stepped = Math.max(from, Math.min(to, stepSize * Math.round(wanted / stepSize)));
        if (stepped === value)
            return;
        moved(stepped);
        Feedback.focused();
    }

    implicitHeight: 46

    Layout.fillWidth: true

    Accessible.role: Accessible.Slider
    Accessible.description: reading
    Accessible.onIncreaseAction: moveTo(value + stepSize)
    Accessible.onDecreaseAction: moveTo(value - stepSize)

    Keys.onLeftPressed: moveTo(value - stepSize)
    Keys.onRightPressed: moveTo(value + stepSize)

    LayoutRow {
        anchors.fill: parent
        anchors.leftMargin: 12
        anchors.rightMargin: 12
        spacing: 14

        Heading {
            size: 21
            text: root.text

            Layout.fillWidth: false
            Layout.preferredWidth: 120
        }
        Rectangle {
            id: track

            objectName: "track"
            implicitHeight: 8
            radius: 4
            color: Theme.night

            Layout.fillWidth: true

            Rectangle {
                id: filled

                width: track.width * root.share
                height: track.height
                radius: 4
                color: Theme.good
            }
            Rectangle {
                anchors.horizontalCenter: filled.right
                anchors.verticalCenter: parent.verticalCenter
                width: 22
                height: 22
                radius: 11
                color: Theme.cream
                border.color: Theme.night
                border.width: 3
            }
            MouseArea {
                function follow(): void {
                    root.moveTo(root.from + (root.to - root.from) * (mouseX - 16) / track.width);
                }

                anchors.fill: parent
                anchors.margins: -16
                preventStealing: true
                onPressed: follow()
                onPositionChanged: follow()
            }
        }
        Heading {
            horizontalAlignment: Text.AlignRight
            size: 21
            text: root.reading

            Layout.fillWidth: false
            Layout.preferredWidth: 58
        }
    }
}
