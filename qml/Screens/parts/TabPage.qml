pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// One page of a TabBook. Its content is made when the page is opened.
Loader {
    property string title

    anchors.fill: parent
    active: false
}
