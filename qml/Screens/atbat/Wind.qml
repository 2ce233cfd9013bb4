pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

Slab {
    id: root

    required property parkCard park

    width: row.width + 30
    color: Theme.night

    Row {
        id: row

        anchors.centerIn: parent
        spacing: 6

        Icon {
            visible: root.park.windMph > 0
            y: 2
            icon: "arrow"
            size: 18
            rotation: root.park.windBearingDeg
            color: Theme.sky
        }
        Heading {
            size: 21
            text: root.park.windMph > 0 ? qsTr("WIND %1 MPH").arg(root.park.windMph) : qsTr("NO WIND")
        }
    }
}
