pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls

// One page of a TabView. Its content is created when the page is opened, and fills it.
LazyLoader {
    property string title

    anchors.fill: parent
    active: false
}
