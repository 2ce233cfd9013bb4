pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Theme

// One sentence on a dark slab, readable over the park.
Slab {
    id: root

    property alias text: label.text
    property alias ink: label.color
    property string icon: "clock"
    property real maxWidth: 520

    visible: text !== ""
    width: label.width + 62
    height: 42
    color: Theme.night

    Icon {
        x: 16
        anchors.verticalCenter: parent.verticalCenter
        icon: root.icon
        color: Theme.gold
    }
    Sentence {
        id: label

        x: 44
        maxWidth: root.maxWidth - 62
        height: root.height
    }
}
