import QtQuick
import Derby.Theme

// Wraps, and given a height shrinks to fit it.
Body {
    wrapMode: Text.Wrap
    fontSizeMode: Text.VerticalFit
    minimumPixelSize: 11
    verticalAlignment: Text.AlignTop
    font.pixelSize: Theme.bodyText
}
