import QtQuick

// Makes its content only while `active`. Qt 6.4's Loader cannot make a bound component.
FocusScope {
    id: root

    property bool active: true
    property Component sourceComponent: null
    readonly property Component wanted: active ? sourceComponent : null
    property Item item: null

    implicitWidth: item ? item.width : 0
    implicitHeight: item ? item.height : 0

    onWantedChanged: {
        if (item) {
            item.visible = false;
            item.focus = false;
            item.destroy();
        }
        item = wanted ? wanted.createObject(root) as Item : null;
    }
}
