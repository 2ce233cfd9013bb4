pragma ComponentBehavior: Bound
import QtQuick
import Derby.Theme

// A count as a row of symbols. Spent ones shrink to a dot, so the count does not rely on colour.
Row {
    id: root

    property int count: 0
    property int total: count
    property string icon: "ball"
    property color color: Theme.cream
    property int size: 16

    spacing: 3

    Repeater {
        model: Math.max(root.count, root.total)

        Icon {
            required property int index

            icon: index < root.count ? root.icon : "dot"
            color: index < root.count ? root.color : Theme.line
            size: root.size
        }
    }
}
