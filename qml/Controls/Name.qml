import QtQuick
import Derby.Theme

// A player's name, always whole: it shrinks to its width, and then changes to the narrow face.
Body {
    id: root

    property int size: Theme.bodyText
    readonly property real naturalWidth: Math.ceil(natural.advanceWidth)
    readonly property bool narrow: naturalWidth * Math.min(1, 12 / size) > width

    font.family: narrow ? Theme.headlineFont : Theme.textFont
    font.weight: Font.Bold
    font.pixelSize: narrow ? size * 1.2 : size
    fontSizeMode: Text.HorizontalFit
    minimumPixelSize: 6

    TextMetrics {
        id: natural

        text: root.text
        font.family: Theme.textFont
        font.weight: Font.Bold
        font.pixelSize: root.size
    }
}
