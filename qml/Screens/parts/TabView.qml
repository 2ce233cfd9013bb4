pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts

// Shows one of its TabPages at a time. A row of Tabs, usually in a Page's header, picks which.
Item {
    id: root

    required property int current
    readonly property list<string> titles: Array.from(children, page => (page as TabPage).title)

    function showPage(): void {
        for (let index = 0; index < children.length; ++index)
            (children[index] as TabPage).active = index === current;
    }

    Layout.fillWidth: true
    Layout.fillHeight: true

    onCurrentChanged: showPage()
    Component.onCompleted: showPage()
}
