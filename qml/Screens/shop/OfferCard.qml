pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

Tile {
    id: root

    required property itemCard card
    readonly property color rarity: Theme.rarityColour(card.rarity)
    /// Flips the card over when something else takes its place.
    readonly property string itemId: card.itemId
    readonly property bool sold: itemId === ""

    text: sold ? qsTr("SOLD") : qsTr("Buy %1 for %2 coins").arg(card.name).arg(card.price)
    available: !sold && card.refusal === ""
    color: sold ? Theme.night : lit ? Theme.raised : Theme.panel
    edge: sold ? Theme.raised : rarity
    transform: Scale {
        id: turn

        origin.x: root.width / 2
    }

    Accessible.description: card.text + " " + card.refusal

    onItemIdChanged: flip.restart()

    Chip {
        visible: root.sold
        anchors.centerIn: parent
        height: 44
        rotation: -8
        ink: Theme.muted
        text: root.text
    }
    Item {
        visible: !root.sold
        anchors.fill: parent

        Rectangle {
            x: 5
            y: 5
            width: root.width - 10
            height: 124
            radius: 7
            gradient: Gradient {
                GradientStop {
                    position: 0
                    color: Qt.tint(Theme.night, Qt.alpha(root.card.colour, 0.5))
                }
                GradientStop {
                    position: 1
                    color: Theme.night
                }
            }

            ItemArt {
                anchors.centerIn: parent
                anchors.verticalCenterOffset: 2
                item: root.card
                size: 92
                rotation: root.lit ? -5 : 0

                Behavior on rotation {
                    NumberAnimation { duration: Theme.quickMs }
                }
            }
        }
        Row {
            x: 10
            y: -9
            spacing: 3

            Chip {
                height: 22
                color: root.rarity
                text: root.card.rarityName
            }
            Chip {
                visible: root.card.bat || root.card.team
                height: 22
                color: Theme.cream
                text: root.card.bat ? qsTr("BAT") : qsTr("TEAM")
            }
        }
        Heading {
            x: 10
            y: 132
            width: root.width - 20
            height: 32
            horizontalAlignment: Text.AlignHCenter
            size: 27
            text: root.card.name
        }
        PerkText {
            x: 12
            y: 166
            width: root.width - 24
            height: price.y - y - 4
            horizontalAlignment: Text.AlignHCenter
            words: root.card.text
            font.pixelSize: Math.min(root.width > 190 ? Theme.largeText - 1 : Theme.bodyText, 22)
        }
        Rectangle {
            id: price

            x: 5
            y: root.height - height - 5
            width: root.width - 10
            height: 44
            radius: 7
            color: root.available && root.lit ? Theme.line : Theme.night

            Coins {
                id: cost

                x: 10
                anchors.verticalCenter: parent.verticalCenter
                count: root.card.price
                size: 30
                color: root.available ? Theme.gold : Theme.bad
            }
            Heading {
                x: cost.x + cost.width + 8
                width: price.width - x - 10
                height: price.height + 2
                horizontalAlignment: Text.AlignRight
                size: root.available ? 24 : 18
                text: root.card.refusal || (root.card.bat ? qsTr("TRADE BATS") : qsTr("BUY"))
                color: root.available ? Theme.good : Theme.muted
            }
        }
    }
    NumberAnimation {
        id: flip

        running: true
        target: turn
        property: "xScale"
        from: 0.1
        to: 1
        duration: Theme.slideMs
        easing.type: Easing.OutCubic
    }
}
