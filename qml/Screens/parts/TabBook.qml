pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Theme

// Fills a Page with a tab for each of its TabPages, and the open one's content below.
Item {
    id: root

    default property alias pages: sheet.children
    readonly property int current: tabs.current
    readonly property Button currentTab: tabs.currentTab

    function showPage(): void {
        for (let index = 0; index < sheet.children.length; ++index)
            (sheet.children[index] as TabPage).active = index === tabs.current;
    }

    z: -1
    anchors.fill: parent

    Component.onCompleted: showPage()

    children: [
        Rectangle {
            width: root.width
            height: 88
            color: Theme.night
        },
        Tabs {
            id: tabs

            x: 296
            y: 27
            titles: Array.from(sheet.children, page => (page as TabPage).title)
            onCurrentChanged: root.showPage()
        },
        Item {
            id: sheet

            x: Theme.margin
            y: 100
            width: root.width - 2 * Theme.margin
            height: root.height - 188
        }
    ]
}
