import QtQuick
import QtQuick.Layouts
import Derby.Theme

// A square, one-colour symbol from resources/art/icons.
SvgImage {
    property string icon
    property color color: Theme.cream
    property int size: 20

    width: size
    height: size
    name: icon ? "icons/" + icon : ""
    colours: ({"FFFFFF": color})

    Layout.preferredWidth: size
    Layout.preferredHeight: size
}
