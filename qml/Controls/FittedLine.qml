import QtQuick
import QtQuick.Layouts

// A sentence for a bar of fixed height. It asks a layout for the width of one line, and wraps and
// shrinks if it gets less.
BodyText {
    id: root

    wrapMode: Text.Wrap
    fontSizeMode: Text.Fit

    Layout.preferredWidth: Math.ceil(natural.advanceWidth) + 2
    Layout.preferredHeight: 40

    TextMetrics {
        id: natural

        text: root.text
        font: root.font
    }
}
