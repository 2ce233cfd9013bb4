import QtQuick
import Derby.Theme

// The small line over a number or a group.
Body {
    color: Theme.muted
    font.weight: Font.Bold
    font.pixelSize: Theme.smallText - 1
    font.letterSpacing: 0.8
}
