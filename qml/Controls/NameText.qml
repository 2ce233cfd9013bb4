import QtQuick
import QtQuick.Layouts
import Derby.Theme

// A player's name as they typed it. To fit its width it shrinks, then switches to the narrow font,
// and only then is elided.
BodyText {
    id: root

    property int size: Theme.bodyText
    readonly property real naturalWidth: Math.ceil(natural.advanceWidth) + 1
    readonly property bool narrow: naturalWidth * Math.min(1, 12 / size) > width

    mayElide: true
    font.family: narrow ? Theme.headlineFont : Theme.textFont
    font.weight: Font.Bold
    font.pixelSize: narrow ? size * 1.2 : size

    // Its implicit size depends on the font, and so on the width that it is given.
    Layout.preferredWidth: naturalWidth
    Layout.preferredHeight: Math.ceil(1.25 * size)

    TextMetrics {
        id: natural

        text: root.text
        font.family: Theme.textFont
        font.weight: Font.Bold
        font.pixelSize: root.size
    }
}
