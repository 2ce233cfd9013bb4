import QtQuick
import Derby.Theme

// A headline with an outline and a shadow, readable over the park with no panel behind it.
Heading {
    id: root

    size: 96
    horizontalAlignment: Text.AlignHCenter
    style: Text.Outline
    styleColor: Theme.night

    Heading {
        z: -1
        anchors.centerIn: parent
        anchors.horizontalCenterOffset: root.size / 32
        anchors.verticalCenterOffset: root.size / 20
        width: root.width
        height: root.height
        size: root.size
        text: root.text
        color: Theme.night
        horizontalAlignment: root.horizontalAlignment
        Accessible.ignored: true
    }
}
