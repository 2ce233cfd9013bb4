import QtQuick
import QtQuick.Layouts
import Derby.Theme

// A key cap, and optionally what the key does.
LayoutRow {
    id: root

    property string key
    property string text
    /// The least width of the cap, which lines up the words of several hints.
    property real keyWidth: 0
    property int keySize: Theme.smallText - 1

    spacing: 6

    Rectangle {
        implicitWidth: Math.max(implicitHeight, root.keyWidth, cap.implicitWidth + 12)
        implicitHeight: cap.implicitHeight + 6
        radius: 5
        color: Theme.cream

        Caption {
            id: cap

            anchors.centerIn: parent
            text: root.key
            color: Theme.night
            font.pixelSize: root.keySize
            font.letterSpacing: 0
        }
    }
    Heading {
        visible: text !== ""
        wrapMode: Text.WordWrap
        fontSizeMode: Text.Fit
        lineHeight: 0.85
        size: 19
        text: root.text

        Layout.preferredHeight: 24
    }
}
