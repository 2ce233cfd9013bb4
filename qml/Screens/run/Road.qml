pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The innings along a winding base path.
Item {
    id: root

    property alias of: stops.of
    /// The index of the inning that the player is asking about.
    property int shown: 0

    signal asked(index: int)

    /// Where the road is, `along` innings from the first.
    function at(along: real): point {
        return Qt.point(62 + along * (width - 124) / 8, 104 + 34 * Math.cos(along * 2 * Math.PI / 3 - 1.05));
    }

    height: 270

    Art {
        width: root.width
        height: 208
        name: "road"
    }
    Each {
        id: stops

        InningStop {
            required property int index

            x: root.at(index).x - width / 2
            y: root.at(index).y - 52
            shown: index === root.shown
            onLitChanged: if (lit) root.asked(index)
        }
    }
}
