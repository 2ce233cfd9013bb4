pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Theme

// A keyboard for a pad. It types at the end of a Field, whose limits on the text still hold.
Dialog {
    id: root

    required property Field field
    property bool shifted: false
    /// A text begins with a capital, unless SHIFT is pressed.
    readonly property bool capitals: (field?.length === 0) !== shifted
    property bool symbols: false
    /// Four rows of ten. The letters come with all that a short code or an invite needs.
    readonly property string characters: symbols ? "!?@#&_+=,;'\"()[]%*~¿áàâäãåçéèêëíïñóôöøúü" : "1234567890qwertyuiopasdfghjkl-zxcvbnm.:/"

    signal closed

    function add(text: string): void {
        field.insert(field.length, text);
        field.textEdited();
        shifted = false;
    }

    function removeLast(): void {
        const isPair = /[\uDC00-\uDFFF]$/.test(field.text);
        field.remove(Math.max(0, field.length - (isPair ? 2 : 1)), field.length);
        field.textEdited();
    }

    function close(isDone: bool): void {
        const typedIn = field;
        closed();
        typedIn.editingFinished();
        if (isDone)
            typedIn.typed();
    }

    title: field?.Accessible.name ?? ""
    cardWidth: 640
    mainButton: done

    onEscaped: close(false)
    Keys.onPressed: event => {
        if (event.key === Qt.Key_Backspace)
            root.removeLast();
        else if (event.text >= " " && event.key !== Qt.Key_Delete)
            root.add(event.text);
    }

    Rectangle {
        implicitHeight: 46
        radius: 8
        color: Theme.night
        border.color: Theme.line

        Layout.fillWidth: true

        BodyText {
            anchors.fill: parent
            anchors.leftMargin: 12
            anchors.rightMargin: 12
            text: (root.field?.displayText ?? "") + "|"
            elide: Text.ElideLeft
            font.pixelSize: Theme.largeText
        }
    }
    LayoutGrid {
        columns: 10
        columnSpacing: 8
        rowSpacing: 8

        Repeater {
            model: root.characters.length

            Tile {
                id: key

                required property int index
                readonly property string character: root.characters[index]

                implicitWidth: 40
                implicitHeight: 48
                text: root.capitals ? character.toUpperCase() : character
                onTriggered: root.add(text)

                Layout.fillWidth: true

                BodyText {
                    anchors.centerIn: parent
                    text: key.text
                    font.pixelSize: Theme.largeText
                    Accessible.ignored: true
                }
            }
        }
    }
    LayoutRow {
        spacing: 12

        Button {
            chosen: root.capitals
            text: qsTr("SHIFT")
            onTriggered: root.shifted = !root.shifted
        }
        Button {
            chosen: root.symbols
            text: qsTr("É ? #")
            onTriggered: root.symbols = !root.symbols
        }
        Button {
            stretch: true
            text: qsTr("SPACE")
            onTriggered: root.add(" ")
        }
        Button {
            text: qsTr("DELETE")
            onTriggered: root.removeLast()
        }
        Button {
            id: done

            implicitHeight: 44
            main: true
            text: qsTr("DONE")
            onTriggered: root.close(true)
        }
    }
    LayoutRow {
        spacing: 20

        KeyHint {
            key: "A"
            text: qsTr("TYPE")
        }
        KeyHint {
            key: "X"
            text: qsTr("DELETE")
        }
        KeyHint {
            key: "B"
            text: qsTr("CLOSE")
        }
        Spacer {}
    }
}
