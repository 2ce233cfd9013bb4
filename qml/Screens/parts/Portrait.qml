pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models

// A batter's or a pitcher's face.
Rectangle {
    id: root

    property faceCard face
    property bool boss: false
    property int size: 56

    implicitWidth: size
    implicitHeight: size
    radius: size / 7
    color: boss ? "#A8324A" : "#A9C4F2"

    SvgImage {
        anchors.fill: parent
        name: root.face.flair ? "portraits/" + root.face.flair : ""
        colours: ({"E8B088": root.face.skin, "5A3620": root.face.hair, "EEEEDD": root.face.jersey, "E8453C": root.face.trim, "D03A32": root.face.cap, "DDDDCC": root.face.badge})
    }
}
