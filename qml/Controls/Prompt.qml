import QtQuick
import Derby.Theme

// A key and what it does.
Row {
    id: root

    property string key
    property string text
    /// Lines up the words of several.
    property real keyWidth: 0

    spacing: 6

    Rectangle {
        width: Math.max(height, root.keyWidth, cap.implicitWidth + 12)
        height: cap.implicitHeight + 6
        radius: 5
        color: Theme.cream

        Caption {
            id: cap

            anchors.centerIn: parent
            text: root.key
            color: Theme.night
            font.letterSpacing: 0
        }
    }
    Heading {
        anchors.verticalCenter: parent.verticalCenter
        size: 19
        text: root.text
    }
}
