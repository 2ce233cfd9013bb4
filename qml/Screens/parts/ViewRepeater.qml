pragma ComponentBehavior: Bound
import QtQuick
import Derby.Models

// A Repeater over a list of views. Its delegates take theirs as `card`, and outlive a change.
Repeater {
    property alias of: rows.of

    model: Rows { id: rows }
}
