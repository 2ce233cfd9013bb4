pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The wind's speed, and an arrow for its direction.
SlantedRow {
    id: root

    required property parkCard park

    implicitHeight: 38
    padding: 15
    spacing: 6

    Icon {
        visible: root.park.windMph > 0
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
