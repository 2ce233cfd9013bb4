import QtQuick
import QtQuick.Layouts
import Derby.Theme

// An on/off switch. It shows `on` and asks for the opposite through triggered(); it never changes
// by itself.
Tile {
    id: root

    property bool on: false

    implicitWidth: row.implicitWidth + 24
    implicitHeight: 46

    Layout.fillWidth: true

    Accessible.role: Accessible.CheckBox
    Accessible.checked: on

    LayoutRow {
        id: row

        anchors.fill: parent
        anchors.leftMargin: 12
        anchors.rightMargin: 10
        spacing: 12

        Heading {
            size: 21
            text: root.text
            color: root.available ? Theme.cream : Theme.muted
        }
        Rectangle {
            implicitWidth: 62
            implicitHeight: 24
            radius: 12
            color: root.on ? Theme.good : Theme.night

            Heading {
                anchors.fill: parent
                anchors.leftMargin: root.on ? 6 : 23
                anchors.rightMargin: root.on ? 23 : 6
                horizontalAlignment: Text.AlignHCenter
                size: 17
                text: root.on ? qsTr("ON") : qsTr("OFF")
                color: root.on ? Theme.night : Theme.muted
            }
            Rectangle {
                x: root.on ? parent.width - width - 3 : 3
                anchors.verticalCenter: parent.verticalCenter
                width: 18
                height: 18
                radius: 9
                color: root.on ? Theme.night : Theme.muted

                Behavior on x {
                    NumberAnimation { duration: Theme.quickMs }
                }
            }
        }
    }
}
