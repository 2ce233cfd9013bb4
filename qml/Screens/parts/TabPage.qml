import QtQuick
import Derby.Controls

// One page of a TabBook. Its content is made when the page is opened, and fills it.
Lazy {
    id: root

    property string title

    anchors.fill: parent
    active: false

    onItemChanged: if (item) item.anchors.fill = root
}
