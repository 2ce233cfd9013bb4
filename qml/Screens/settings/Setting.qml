pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Theme

// A control, which should fill its parent, and a sentence on what it does.
Item {
    id: root

    property alias hint: sentence.text
    default property alias control: seat.data

    width: parent ? parent.width : 0
    height: Math.max(52, sentence.implicitHeight)

    Item {
        id: seat

        anchors.verticalCenter: parent.verticalCenter
        width: 410
        height: 46
    }
    Body {
        id: sentence

        x: seat.width + 18
        width: root.width - x
        anchors.verticalCenter: parent.verticalCenter
        color: Theme.muted
        wrapMode: Text.Wrap
    }
}
