pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models

Field {
    required property PlayerModel player

    placeholderText: qsTr("Your name")

    // A click on a button takes no focus, so the name cannot wait for the focus to leave.
    onTextEdited: player.rename(text)
    onEditingFinished: text = player.name
    Component.onCompleted: text = player.name
}
