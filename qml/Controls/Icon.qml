import QtQuick
import Derby.Theme

Art {
    property string icon
    property color color: Theme.cream
    property int size: 20

    width: size
    height: size
    name: icon ? "icons/" + icon : ""
    colours: ({"FFFFFF": color})
}
