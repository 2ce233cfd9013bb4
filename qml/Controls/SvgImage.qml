import QtQuick
import Derby.Theme

// An SVG under resources/art, drawn at the size that it has on screen. Its implicit size follows
// from that, so in a layout it needs a preferred width and height.
Image {
    property string name
    property var colours: ({})

    source: name && width > 0 && height > 0 ? Theme.art(name, colours) : ""
    sourceSize.width: Math.ceil(width * Theme.unit)
    sourceSize.height: Math.ceil(height * Theme.unit)
}
