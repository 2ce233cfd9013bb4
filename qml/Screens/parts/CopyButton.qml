pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls

// Asks for `value` to be copied to the clipboard, and says so for a moment.
Button {
    id: root

    property string value
    property string label

    signal copyWanted(value: string)

    visible: value !== ""
    text: confirmation.running ? qsTr("COPIED!") : label
    symbol: confirmation.running ? "check" : "copy"

    onTriggered: {
        copyWanted(value);
        confirmation.restart();
    }

    Timer {
        id: confirmation

        interval: 2000
    }
}
