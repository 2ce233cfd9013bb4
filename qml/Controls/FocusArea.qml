import QtQuick
import Derby.Theme

// A screen or a dialog. The arrow keys, and so a pad, go to the nearest control in their direction.
FocusScope {
    id: root

    /// Has the focus at first and whenever nothing else does, and is pressed by an unhandled Enter.
    property Pressable mainButton: null
    /// Where a screen has room for the banner that says whom the game is waiting for.
    property Item statusArea: null
    /// How far down a screen toasts appear.
    property real toastTop: 84
    /// Toasts wait their turn, and are not stacked.
    property bool oneToast: false
    /// How far above its bottom edge a hint appears.
    property real hintLift: 0
    readonly property bool focusIsUnclaimed: activeFocus && Window.activeFocusItem === root

    signal escaped

    function focusMain(): void {
        if (mainButton && mainButton.visible)
            mainButton.forceActiveFocus();
    }

    function controlsIn(item: Item): var {
        if (!item.visible || !item.enabled)
            return [];
        if (item.activeFocusOnTab)
            return [item];
        let found = [];
        for (let i = 0; i < item.children.length; ++i)
            found = found.concat(controlsIn(item.children[i]));
        return found;
    }

    /// The distance from `from` to `to` in the direction (dx, dy), plus a penalty for any offset to
    /// the side.
    function distance(from: Item, to: Item, dx: int, dy: int): real {
        const a = from.mapToItem(root, 0, 0, from.width, from.height);
        const b = to.mapToItem(root, 0, 0, to.width, to.height);
        const ahead = dx > 0 ? b.left - a.right : dx < 0 ? a.left - b.right : dy > 0 ? b.top - a.bottom : a.top - b.bottom;
        const aside = dx ? Math.max(b.top - a.bottom, a.top - b.bottom) : Math.max(b.left - a.right, a.left - b.right);
        const offCentre = Math.abs(dx ? b.top + b.bottom - a.top - a.bottom : b.left + b.right - a.left - a.right);
        return ahead < -8 ? Infinity : ahead + (aside >= 0 ? 40 + 3 * aside : 0) + offCentre / 50;
    }

    function moveFocus(dx: int, dy: int): void {
        const controls = controlsIn(root);
        const from = controls.find(control => control.activeFocus);
        let best = from ? null : controls[0];
        let least = Infinity;
        for (const control of from ? controls : []) {
            const cost = control === from ? Infinity : distance(from, control, dx, dy);
            if (cost < least) {
                best = control;
                least = cost;
            }
        }
        if (best) {
            best.forceActiveFocus(Qt.TabFocusReason);
            Feedback.focused();
        }
    }

    focus: true

    onFocusIsUnclaimedChanged: if (focusIsUnclaimed) settle.restart()
    onMainButtonChanged: settle.restart()
    Component.onCompleted: focusMain()

    Keys.onLeftPressed: moveFocus(-1, 0)
    Keys.onRightPressed: moveFocus(1, 0)
    Keys.onUpPressed: moveFocus(0, -1)
    Keys.onDownPressed: moveFocus(0, 1)
    Keys.onPressed: event => {
        const enter = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        event.accepted = enter || event.key === Qt.Key_Escape;
        if (!event.accepted || event.isAutoRepeat)
            return;
        if (!enter)
            root.escaped();
        else if (root.mainButton && root.mainButton.visible)
            root.mainButton.trigger();
    }

    // The focus cannot be moved while the window is still handing it on.
    Timer {
        id: settle

        interval: 0
        onTriggered: if (root.focusIsUnclaimed) root.focusMain()
    }
}
