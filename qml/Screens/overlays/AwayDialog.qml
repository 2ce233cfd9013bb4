pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Theme

// Shown to a player whose turns are being skipped.
Dialog {
    id: root

    signal comeBackWanted

    title: qsTr("YOU ARE AWAY")
    text: qsTr("The team plays on and skips your turns. Your seat and your build are kept.")
    accent: Theme.sky
    mainButton: back

    Button {
        id: back

        stretch: true
        main: true
        text: qsTr("I’M BACK")
        symbol: "play"
        onTriggered: root.comeBackWanted()
    }
}
