pragma ComponentBehavior: Bound
import QtQuick
import Derby.Theme

// A row of tabs. Left and Right open the next one at once.
LayoutRow {
    id: root

    property list<string> titles
    property int current: 0
    readonly property Button currentTab: tabs.count > current ? tabs.itemAt(current) as Button : null

    function step(by: int): void {
        current = Math.max(0, Math.min(titles.length - 1, current + by));
        currentTab.forceActiveFocus();
        Feedback.focused();
    }

    spacing: 8

    Accessible.role: Accessible.PageTabList

    Keys.onLeftPressed: step(-1)
    Keys.onRightPressed: step(1)

    Repeater {
        id: tabs

        model: root.titles

        Button {
            required property int index
            required property string modelData

            stretch: Theme.upright
            text: modelData
            chosen: index === root.current
            // From below, the focus comes back to the page that is open.
            focusPolicy: chosen || activeFocus ? Qt.TabFocus : Qt.NoFocus
            Accessible.role: Accessible.PageTab
            Accessible.selected: chosen
            onTriggered: {
                root.current = index;
                forceActiveFocus();
            }
        }
    }
}
