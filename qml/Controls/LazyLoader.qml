import QtQuick

// Creates its content only while `active`, and gives it its own size. It stands in for Loader,
// which in Qt 6.4 cannot create a bound component.
FocusScope {
    id: root

    property bool active: true
    property Component sourceComponent: null
    readonly property Component wanted: active ? sourceComponent : null
    property Item item: null

    implicitWidth: item ? item.implicitWidth : 0
    implicitHeight: item ? item.implicitHeight : 0

    onWantedChanged: {
        if (item) {
            item.visible = false;
            item.focus = false;
            item.destroy();
        }
        item = wanted ? wanted.createObject(root) as Item : null;
        if (item)
            item.anchors.fill = root;
    }
}
