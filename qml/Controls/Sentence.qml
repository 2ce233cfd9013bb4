import QtQuick

// As wide as its words. Past `maxWidth` it wraps, and shrinks to its height.
Body {
    id: root

    property real maxWidth: 460

    width: Math.min(Math.ceil(natural.advanceWidth) + 2, maxWidth)
    wrapMode: Text.Wrap
    fontSizeMode: Text.Fit
    minimumPixelSize: 9

    TextMetrics {
        id: natural

        text: root.text
        font: root.font
    }
}
