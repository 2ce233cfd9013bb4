pragma ComponentBehavior: Bound
import QtQuick
import Derby.Theme

// Turns a screen's pages. The one that the focus comes to along the row is shown at once.
Row {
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
