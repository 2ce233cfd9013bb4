import QtQuick
import QtQuick.Layouts
import Derby.Theme

// One line of running text, always plain. It shrinks to its width before it cuts anything off.
Text {
    /// In a layout, it takes spare width. Otherwise it is no wider than its text.
    property bool stretch: true
    /// It holds what players wrote, so it may end in an ellipsis. All other text must fit.
    property bool mayElide: false

    color: Theme.cream
    font.family: Theme.textFont
    font.weight: Font.Medium
    font.pixelSize: Theme.bodyText
    fontSizeMode: Text.HorizontalFit
    minimumPixelSize: Theme.leastText
    elide: Text.ElideRight
    textFormat: Text.PlainText
    // Without this, a line that begins with a right-to-left name would jump to the right.
    horizontalAlignment: Text.AlignLeft
    verticalAlignment: Text.AlignVCenter

    Layout.fillWidth: true
    Layout.maximumWidth: stretch ? Infinity : Math.ceil(implicitWidth)
    // A fixed height, so that shrinking moves nothing else.
    Layout.preferredHeight: Math.ceil(1.25 * font.pixelSize)

    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
