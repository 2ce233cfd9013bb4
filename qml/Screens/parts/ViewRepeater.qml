pragma ComponentBehavior: Bound
import QtQuick
import Derby.Models

// A Repeater over a list of views. Each delegate gets its view as `card`, and is updated in place
// when the list changes.
Repeater {
    property alias of: rows.of

    model: ViewListModel { id: rows }
}
