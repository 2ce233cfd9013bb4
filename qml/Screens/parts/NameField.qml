pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// Edits the player's name. A long name shrinks to stay whole.
Field {
    id: root

    required property PlayerModel player

    placeholderText: qsTr("Your name")
    font.pixelSize: Math.max(10, Math.floor(Theme.bodyText * Math.min(1, (width - 36) / Math.max(1, natural.advanceWidth))))

    // Saved on each edit, because clicking a button does not take the focus from this field.
    onTextEdited: player.rename(text)
    onEditingFinished: text = player.name
    Component.onCompleted: text = player.name

    TextMetrics {
        id: natural

        text: root.text
        font.family: Theme.textFont
        font.weight: Font.Medium
        font.pixelSize: Theme.bodyText
    }
}
