pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Theme

Row {
    id: root

    property alias count: counter.value
    property alias color: counter.color
    property int size: 26

    spacing: size / 6

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        icon: "coin"
        size: root.size * 0.8
    }
    Counter {
        id: counter

        height: root.size + 2
        size: root.size
        color: Theme.gold
        Accessible.name: qsTr("%1 coins").arg(text)
    }
}
