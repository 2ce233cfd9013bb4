pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Theme

// The tricks that are working for the batter, or that a teammate has thrown in.
Rectangle {
    id: root

    required property var tricks

    visible: tricks.length > 0
    implicitWidth: 300
    implicitHeight: 38
    radius: Theme.radius
    color: Theme.night
    border.color: Theme.good

    LayoutRow {
        anchors.fill: parent
        anchors.leftMargin: 4
        anchors.rightMargin: 8
        spacing: 4

        BuildRow {
            size: 30
            of: root.tricks

            Layout.maximumWidth: Math.min(implicitWidth, 190)
        }
        Heading {
            size: 20
            text: root.tricks.length === 1 ? qsTr("%1 · %2").arg(root.tricks[0].name).arg(root.tricks[0].where) : qsTr("IN PLAY")
            color: Theme.good
        }
    }
}
