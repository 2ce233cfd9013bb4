pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

Tile {
    id: root

    required property int index
    required property wareCard card
    required property Rack rack
    /// What to say in place of the price, once it is owned.
    property string ownedText
    readonly property string standing: card.owned ? ownedText : qsTr("%1 meta points").arg(card.cost)

    width: rack.tileWidth
    text: card.name
    chosen: card.inUse
    available: card.shortBy === 0
    edge: index === rack.shownIndex ? Theme.muted : Theme.line

    Accessible.description: qsTr("%1. %2").arg(standing).arg(card.text)

    onActiveFocusChanged: if (activeFocus) rack.show(index)
    onHoveredChanged: if (hovered) rack.show(index)
    onTriggered: {
        rack.show(index);
        rack.clubhouse.take(card);
    }
}
