pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// Lets a player who shares this window leave a run. Their seat is then gone, so it takes two presses.
LayoutRow {
    id: root

    required property RoomLauncher launcher

    visible: couch.seats.length > 0
    spacing: 10

    CouchModel {
        id: couch

        launcher: root.launcher
    }
    Repeater {
        model: couch.seats

        Button {
            required property couchCard modelData
            property bool asked: false

            implicitWidth: 100
            stretch: true
            danger: true
            text: asked ? qsTr("FOR GOOD?") : qsTr("%1 LEAVES").arg(Theme.isolated(modelData.name))
            onTriggered: {
                if (asked)
                    couch.remove(modelData.number);
                else
                    asked = true;
            }
            onActiveFocusChanged: asked = asked && activeFocus
        }
    }
}
