pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models

// Opens the sheet of everyone's cards.
Button {
    required property PauseModel pause

    text: qsTr("CARDS")
    symbol: "copy"

    onTriggered: pause.cardsWanted = true
}
