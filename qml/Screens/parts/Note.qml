pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Theme

// One sentence on a dark box, readable over the park. Past `maxWidth` it wraps and shrinks.
SlantedRow {
    id: root

    property alias text: label.text
    property alias ink: label.color
    property alias mayElide: label.mayElide
    property string icon: "clock"
    property real maxWidth: 520

    visible: text !== ""
    width: Math.min(implicitWidth, maxWidth)
    implicitHeight: 44
    padding: 16

    Icon {
        icon: root.icon
        color: Theme.gold
    }
    FittedLine { id: label }
}
