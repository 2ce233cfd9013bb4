import QtQuick
import Derby.Theme

Text {
    color: Theme.cream
    font.family: Theme.textFont
    font.weight: Font.Medium
    font.pixelSize: Theme.bodyText
    elide: Text.ElideRight
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter

    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
