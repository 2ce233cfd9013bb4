import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Derby.Theme

// A line of text that the player types. A pad's A opens the ScreenKeyboard for it.
T.TextField {
    id: root

    /// DONE was pressed on the keyboard on the screen.
    signal typed

    /// A pad's buttons arrive as keys that have no scan code.
    function isFromPad(event: KeyEvent): bool {
        return Feedback.padInUse && event.nativeScanCode === 0;
    }

    implicitWidth: 240
    implicitHeight: 42
    leftPadding: 12
    rightPadding: padHint.visible ? padHint.width + 18 : 12
    verticalAlignment: TextInput.AlignVCenter
    color: Theme.cream
    selectionColor: Theme.gold
    selectedTextColor: Theme.night
    selectByMouse: true
    font.family: Theme.textFont
    font.weight: Font.Medium
    font.pixelSize: Theme.bodyText

    Layout.fillWidth: true

    Accessible.name: placeholderText

    Keys.onReturnPressed: event => {
        event.accepted = root.isFromPad(event);
        if (event.accepted) {
            Feedback.pressed();
            Feedback.typingIn = root;
        }
    }
    // From the end of the text, an arrow goes on to the next control.
    Keys.onLeftPressed: event => {
        if (root.isFromPad(event))
            root.cursorPosition = 0;
        event.accepted = false;
    }
    Keys.onRightPressed: event => {
        if (root.isFromPad(event))
            root.cursorPosition = root.length;
        event.accepted = false;
    }

    background: Rectangle {
        radius: 8
        color: Theme.night
        border.color: root.activeFocus ? Theme.cream : Theme.line
        border.width: root.activeFocus ? 3 : 1

        BodyText {
            visible: root.length === 0
            anchors.fill: parent
            anchors.leftMargin: root.leftPadding
            anchors.rightMargin: root.rightPadding
            text: root.placeholderText
            color: Theme.muted
        }
    }

    KeyHint {
        id: padHint

        visible: root.activeFocus && Feedback.padInUse
        anchors.right: parent.right
        anchors.rightMargin: 10
        anchors.verticalCenter: parent.verticalCenter
        key: "A"
    }
}
