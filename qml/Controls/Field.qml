import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Derby.Theme

// A line of text that the player types.
T.TextField {
    id: root

    implicitWidth: 240
    implicitHeight: 42
    leftPadding: 12
    rightPadding: 12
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
}
