pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// What a card is and the state that it is in, such as "RARE · SKY · COUNTER 3".
Paragraph {
    property itemCard card

    text: Array.of(card.off ? qsTr("SWITCHED OFF") : "", card.where, card.rarityName, card.kindName, card.team ? qsTr("TEAM") : "", card.engraved ? qsTr("ENGRAVED: WORKS TWICE") : "", card.caughtMult > 0 ? qsTr("CAUGHT ×%1").arg(Theme.mult(card.caughtMult)) : "", card.stacks > 0 ? qsTr("COUNTER %1").arg(Theme.number(card.stacks)) : "", card.rested > 0 ? qsTr("RESTED %1").arg(card.rested) : "", card.limited ? qsTr("USES LEFT: %1").arg(card.usesLeft) : "").filter(part => part).join(" · ")
    color: card.off ? Theme.bad : Theme.rarityColour(card.rarity)
    font.weight: Font.Bold
    font.pixelSize: Theme.smallText - 1
}
