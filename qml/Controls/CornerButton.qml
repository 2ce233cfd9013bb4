import QtQuick
import Derby.Theme

// The way on from a screen, in its lower right corner.
Button {
    x: parent.width - width - Theme.margin - 4
    y: parent.height - height - 22
    width: Math.max(260, implicitWidth)
    height: 58
    main: true
}
