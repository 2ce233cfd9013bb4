import QtQuick
import QtQuick.Layouts
import Derby.Theme

// A number under its caption.
LayoutColumn {
    id: root

    property string label
    property string value
    property color color: Theme.cream
    property int size: 32
    property int labelSize: Theme.smallText - 1
    /// In a layout, it takes spare width.
    property bool stretch: false

    spacing: 0

    Layout.fillHeight: false
    Layout.maximumWidth: stretch ? Infinity : implicitWidth

    Caption {
        text: root.label
        font.pixelSize: root.labelSize
    }
    Heading {
        size: root.size
        text: root.value
        color: root.color

        Layout.preferredHeight: size
    }
}
