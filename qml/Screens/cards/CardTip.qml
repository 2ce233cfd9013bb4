pragma ComponentBehavior: Bound
import QtQuick
import Derby.Models
import Derby.Theme

// The text of the card under the pointer, above its picture or else below it. It takes no input.
Rectangle {
    id: root

    /// A mouse that only lies on a card, while keys or a pad are used, shows no tip.
    required property bool mouseInUse
    readonly property ItemArt art: mouseInUse ? Feedback.pointedCard as ItemArt : null
    readonly property rect spot: art ? art.mapToItem(parent, 0, 0, art.width, art.height) : Qt.rect(0, 0, 0, 0)
    readonly property bool floating: true
    property itemCard blank

    visible: art !== null
    x: Math.max(8, Math.min(parent.width - width - 8, spot.x + (spot.width - width) / 2))
    y: spot.y > height + 18 ? spot.y - height - 10 : Math.min(parent.height - height - 8, spot.y + spot.height + 10)
    width: 200 + 160 * Theme.textScale
    height: entry.implicitHeight + 24
    radius: Theme.radius
    color: Theme.night
    border.color: Theme.rarityColour(entry.card.rarity)
    border.width: 2

    Accessible.role: Accessible.ToolTip
    Accessible.name: entry.card.name

    CardEntry {
        id: entry

        anchors.left: parent.left
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: 12
        card: root.art ? root.art.item : root.blank
    }
}
