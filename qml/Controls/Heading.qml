import QtQuick
import QtQuick.Layouts
import Derby.Theme

// Headlines and numbers, in the narrow font.
BodyText {
    property int size: 28

    // The font's capitals sit above the middle of its line.
    topPadding: size / 14
    font.family: Theme.headlineFont
    font.weight: Font.Bold
    font.pixelSize: size
    font.letterSpacing: size / 40
    minimumPixelSize: Math.max(Theme.leastText, size * 0.45)
    renderTypeQuality: size * Theme.unit > 90 ? Text.HighRenderTypeQuality : Text.DefaultRenderTypeQuality

    Layout.preferredHeight: Math.ceil(1.1 * size)
}
