import QtQuick
import Derby.Theme

// A small label, such as the one over a number or a group.
BodyText {
    color: Theme.muted
    font.weight: Font.Bold
    font.pixelSize: Theme.smallText - 1
    font.letterSpacing: 0.8
}
