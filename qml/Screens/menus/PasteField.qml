pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Theme

// A field for an address or a code, with a PASTE button. STREAMER MODE hides its text.
LayoutRow {
    id: root

    property alias text: field.text
    property alias placeholderText: field.placeholderText
    property string label

    signal edited
    /// The text is complete: it was pasted, or typed on the keyboard on the screen.
    signal filled

    function takeFocus(): void {
        field.forceActiveFocus();
    }

    spacing: 14

    Layout.fillHeight: false
    Layout.rightMargin: 4

    Field {
        id: field

        implicitHeight: 48
        echoMode: Theme.streamerMode ? TextInput.Password : TextInput.Normal

        Accessible.name: root.label

        onTextChanged: root.edited()
        onTyped: root.filled()
    }
    Button {
        implicitHeight: 48
        text: qsTr("PASTE")
        symbol: "paste"
        onTriggered: {
            field.clear();
            field.paste();
            root.filled();
        }
    }
}
