pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Theme

// As many of the latest plays as fit, the newest on top.
Panel {
    id: root

    required property var lines

    padding: 8
    title: qsTr("FEED")
    accent: Theme.sky

    EmptyLabel {
        visible: root.lines.length === 0
        text: qsTr("NO PITCH YET")
    }
    // The feed's length follows from this item's height, so must not feed back into it.
    Item {
        visible: root.lines.length > 0

        Layout.fillWidth: true
        Layout.fillHeight: true

        Feed {
            width: parent.width
            lineHeight: 23
            lines: root.lines.slice(-Math.max(1, Math.floor(parent.height / lineHeight)))
        }
    }
}
