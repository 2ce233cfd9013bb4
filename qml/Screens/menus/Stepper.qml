pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls

// One of a list of values, between a button for the one before and one for the next.
LayoutRow {
    id: root

    property alias text: label.text
    /// These name the two buttons.
    property string previousText
    property string nextText
    property bool hasPrevious: true
    property bool hasNext: true
    property bool nextIsLocked: false
    /// Without them, it only shows the value.
    property bool hasButtons: true
    property int buttonHeight: 40

    signal stepped(step: int)

    spacing: 8

    Layout.fillHeight: false

    Button {
        visible: root.hasButtons
        implicitHeight: root.buttonHeight
        bare: true
        text: root.previousText
        symbol: "left"
        available: root.hasPrevious
        onTriggered: root.stepped(-1)
    }
    Heading {
        id: label

        horizontalAlignment: Text.AlignHCenter
        size: 26

        Layout.preferredWidth: 200
    }
    Button {
        visible: root.hasButtons
        implicitHeight: root.buttonHeight
        bare: true
        text: root.nextText
        symbol: root.nextIsLocked ? "lock" : "right"
        available: root.hasNext
        onTriggered: root.stepped(1)
    }
}
