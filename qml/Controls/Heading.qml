import QtQuick
import Derby.Theme

// Headlines and numbers. Given a width, it shrinks to fit before it cuts anything off.
Text {
    property int size: 28

    color: Theme.cream
    font.family: Theme.headlineFont
    font.weight: Font.Bold
    font.pixelSize: size
    font.letterSpacing: size / 40
    fontSizeMode: Text.HorizontalFit
    minimumPixelSize: size * 0.55
    elide: Text.ElideRight
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter
    renderTypeQuality: size * Theme.unit > 90 ? Text.HighRenderTypeQuality : Text.DefaultRenderTypeQuality

    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
