import QtQuick
import QtQuick.Layouts

// Text that wraps.
BodyText {
    /// If positive, it asks a layout for this height, takes any that is spare, and shrinks to fit
    /// what it gets. Otherwise it is as tall as its lines.
    property real fitHeight: 0

    wrapMode: Text.Wrap
    fontSizeMode: fitHeight > 0 ? Text.Fit : Text.FixedSize
    elide: fitHeight > 0 ? Text.ElideRight : Text.ElideNone
    verticalAlignment: Text.AlignTop

    Layout.fillHeight: fitHeight > 0
    Layout.preferredWidth: 200
    Layout.preferredHeight: fitHeight > 0 ? fitHeight : -1
}
