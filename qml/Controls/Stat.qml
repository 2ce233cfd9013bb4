import QtQuick
import Derby.Theme

// A number under its caption.
Column {
    id: root

    property string label
    property string value
    property color color: Theme.cream
    property int size: 32

    Caption { text: root.label }
    Heading {
        height: root.size
        size: root.size
        text: root.value
        color: root.color
    }
}
