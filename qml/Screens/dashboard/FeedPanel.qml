pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Theme

// As many of the latest plays as fit, the newest on top.
Panel {
    id: root

    required property var lines

    padding: 8
    title: qsTr("FEED")
    accent: Theme.sky

    ChartLabel {
        visible: root.lines.length === 0
        anchors.centerIn: parent
        text: qsTr("NO PITCH YET")
    }
    Feed {
        width: parent.width
        fills: true
        lines: root.lines.slice(-Math.max(1, Math.floor(parent.height / 23)))
    }
}
