pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// A card that the shop offers. Pressing it buys it, takes it if it is free, or points at it if it is a teammate's.
Tile {
    id: root

    required property itemCard card
    property bool free: false
    property bool teammates: false
    readonly property color rarity: Theme.rarityColour(card.rarity)
    /// Flips the card over when something else takes its place.
    readonly property string itemId: card.itemId
    readonly property bool sold: itemId === ""

    implicitWidth: 100
    implicitHeight: 300
    text: sold ? qsTr("SOLD") : teammates ? qsTr("Point at %1").arg(card.name) : free ? qsTr("Take %1").arg(card.name) : qsTr("Buy %1 for %2 coins").arg(card.name).arg(card.price)
    available: !sold && card.refusal === ""
    color: sold ? Theme.night : lit ? Theme.raised : Theme.panel
    edge: sold ? Theme.raised : rarity
    transform: Scale {
        id: turn

        origin.x: root.width / 2
    }

    Layout.fillWidth: true
    Layout.fillHeight: true

    Accessible.description: Array.of(card.rarityName, card.kindName, card.text, card.refusal).filter(part => part).join(". ")

    onItemIdChanged: flip.restart()

    Chip {
        visible: root.sold
        anchors.centerIn: parent
        implicitHeight: 44
        rotation: -8
        ink: Theme.muted
        text: root.text
    }
    LayoutColumn {
        visible: !root.sold
        anchors.fill: parent
        anchors.margins: 5
        spacing: 4

        Rectangle {
            implicitHeight: Math.max(72, Math.min(210, 0.32 * root.height))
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

            Layout.fillWidth: true

            ItemArt {
                anchors.centerIn: parent
                anchors.verticalCenterOffset: 2
                item: root.card
                hasTip: false
                size: 0.74 * Math.min(parent.implicitHeight, root.width)
                rotation: root.lit ? -5 : 0

                Behavior on rotation {
                    NumberAnimation { duration: Theme.quickMs }
                }
            }
            PointerMarks {
                anchors.right: parent.right
                anchors.bottom: parent.bottom
                anchors.margins: 4
                seats: root.card.pointerSlots
                size: seats.length > 1 ? 13 : 20
            }
        }
        Heading {
            leftPadding: 5
            rightPadding: 5
            horizontalAlignment: Text.AlignHCenter
            size: 27
            text: root.card.name
        }
        PerkText {
            fitHeight: 60
            horizontalAlignment: Text.AlignHCenter
            words: root.card.text
            font.pixelSize: Math.min(root.height > 450 ? Theme.largeText + 3 : root.width > 190 ? Theme.largeText - 1 : Theme.bodyText, 22)

            Layout.leftMargin: 7
            Layout.rightMargin: 7
        }
        Rectangle {
            implicitHeight: 44
            radius: 7
            color: root.available && root.lit ? Theme.line : Theme.night

            Layout.fillWidth: true

            LayoutRow {
                anchors.fill: parent
                anchors.leftMargin: 10
                anchors.rightMargin: 10
                spacing: 8

                Heading {
                    visible: root.free
                    stretch: false
                    text: qsTr("FREE")
                    color: Theme.gold
                }
                Coins {
                    visible: !root.free
                    count: root.card.price
                    size: 30
                    color: root.available ? Theme.gold : Theme.bad
                }
                Heading {
                    horizontalAlignment: Text.AlignRight
                    wrapMode: Text.WordWrap
                    fontSizeMode: Text.Fit
                    size: root.available ? 24 : 18
                    text: root.card.refusal || (root.teammates ? qsTr("POINT") : root.card.bat ? qsTr("TRADE BATS") : root.free ? qsTr("TAKE") : qsTr("BUY"))
                    color: root.available ? Theme.good : Theme.muted

                    Layout.preferredHeight: 40
                }
            }
        }
    }
    LayoutRow {
        readonly property bool overhangs: true

        visible: !root.sold
        anchors.left: parent.left
        anchors.right: parent.right
        anchors.verticalCenter: parent.top
        anchors.margins: 10
        anchors.verticalCenterOffset: 2
        spacing: 3

        Chip {
            implicitHeight: 22
            color: root.rarity
            text: root.card.rarityName
        }
        Chip {
            visible: text !== ""
            implicitHeight: 22
            color: root.card.bat || root.card.ball || root.card.trick || root.card.team ? Theme.cream : Theme.raised
            text: Array.of(root.card.kindName, root.card.team ? qsTr("TEAM") : "").filter(part => part).join(" · ")
        }
        Spacer {}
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
