pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Something that meta points unlock, in an UnlockGrid.
Tile {
    id: root

    required property int index
    required property unlockCard card
    required property UnlockGrid grid
    /// What to say in place of the price, once it is owned.
    property string ownedText
    readonly property string ownership: card.owned ? ownedText : qsTr("%1 meta points").arg(card.cost)

    implicitWidth: 100
    text: card.name
    chosen: card.inUse
    available: card.shortBy === 0
    edge: index === grid.shownIndex ? Theme.muted : Theme.line

    Layout.fillWidth: true

    Accessible.description: qsTr("%1. %2").arg(ownership).arg(card.text)

    onActiveFocusChanged: if (activeFocus) grid.show(index)
    onHoveredChanged: if (hovered) grid.show(index)
    onTriggered: {
        grid.show(index);
        grid.clubhouse.take(card);
    }
}
