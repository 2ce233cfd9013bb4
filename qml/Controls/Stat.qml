import QtQuick
import Derby.Theme

// A number under its caption.
Column {
    id: root

    property string label
    property string value
    property color color: Theme.cream
    property int size: 32
    /// The width of its column in a table, which the caption and the number shrink to fit.
    property real room: 0

    width: room > 0 ? room : undefined

    Caption {
        width: root.room > 0 ? root.room - 8 : undefined
        height: Math.ceil(1.25 * font.pixelSize)
        text: root.label
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 11
    }
    Heading {
        width: root.room > 0 ? root.room - 12 : undefined
        height: root.size
        size: root.size
        text: root.value
        color: root.color
    }
}
