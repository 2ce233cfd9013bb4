pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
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
        return Qt.point(72 + along * (width - 144) / 8, 118 + 34 * Math.cos(along * 2 * Math.PI / 3 - 1.05));
    }

    height: 284

    Rectangle {
        y: -24
        width: root.width
        height: root.height + 26
        radius: Theme.radius
        color: "#17573F"
        border.color: "#1F7A5A"

        // Mown stripes.
        Repeater {
            model: 4

            Rectangle {
                required property int index

                x: root.at(2 * index + 0.5).x
                y: 1
                width: root.at(1).x - root.at(0).x
                height: parent.height - 2
                color: "#1A6147"
            }
        }
    }
    Art {
        x: 10
        y: 14
        width: root.width - 20
        height: 208
        name: "road"
    }
    ViewRepeater {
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
