pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

Page {
    id: root

    required property RoomModel room
    readonly property ShopModel shop: room.shop
    readonly property shopView view: shop.view
    readonly property runView run: room.run
    readonly property real stallWidth: width - 2 * Theme.margin - side.width - 12
    readonly property real cardWidth: (stallWidth + 12) / Math.max(1, view.offers.length) - 12
    readonly property real shelfTop: (contentTop + contentBottom - 520) / 2 + 4

    title: qsTr("THE SHOP")
    subtitle: view.customer ? qsTr("Paid %1: %2").arg(view.paid).arg(view.payslip) : qsTr("The team is shopping.")
    backText: ""
    dimmed: true
    mainButton: ready

    onBackPressed: room.pause.menuWanted = true

    Slab {
        visible: root.view.customer
        x: root.width - width - Theme.margin
        y: 22
        width: purse.width + 48
        height: 54
        color: Theme.night

        Coins {
            id: purse

            anchors.centerIn: parent
            size: 44
            count: root.view.coins
        }
    }
    Row {
        x: Theme.margin
        y: root.shelfTop + 8
        spacing: 12

        ViewRepeater {
            of: root.view.offers

            OfferCard {
                width: root.cardWidth
                height: 346
                onTriggered: root.shop.buy(card.itemId)
            }
        }
    }
    BuildPanel {
        visible: root.view.customer
        x: Theme.margin
        y: root.shelfTop + 368
        width: root.run.coop ? root.stallWidth : root.width - 2 * x
        height: 152
        shop: root.shop
        transform: Entrance { fromY: 80 }
    }
    Column {
        id: side

        x: root.width - width - Theme.margin
        y: root.shelfTop + 8
        width: 330
        spacing: 10
        transform: Entrance { fromX: 120 }

        Panel {
            id: team

            visible: root.run.coop
            width: parent.width
            height: mates.height + 20
            padding: 12

            Column {
                id: mates

                width: parent.width
                spacing: 4

                ViewRepeater {
                    of: root.view.team

                    MateRow {
                        width: mates.width
                        onGifted: root.shop.give(card.player.playerId)
                    }
                }
            }
        }
        Panel {
            width: parent.width
            height: team.visible ? 502 - team.height : 346
            title: qsTr("NEXT: INNING %1").arg(root.run.nextInning.number)
            note: qsTr("GOAL %1").arg(Theme.number(root.run.nextInning.goal))
            accent: root.run.nextInning.pitcher.boss ? Theme.bad : Theme.gold

            PitcherBrief {
                anchors.fill: parent
                pitcher: root.run.nextInning.pitcher
            }
        }
    }

    Row {
        x: Theme.margin + 4
        y: root.height - height - Theme.margin
        spacing: 14

        Button {
            visible: root.view.customer
            available: root.view.mayReroll
            text: root.view.rerollPrice > 0 ? qsTr("REROLL FOR %1").arg(root.view.rerollPrice) : qsTr("FREE REROLL")
            symbol: "reroll"
            onTriggered: root.shop.reroll()
        }
        Button {
            text: qsTr("MENU")
            symbol: "pause"
            onTriggered: root.room.pause.menuWanted = true
        }
    }
    CornerButton {
        id: ready

        visible: root.view.customer
        main: !root.view.ready
        chosen: root.view.ready
        text: root.view.ready ? qsTr("READY!") : qsTr("READY")
        symbol: "check"
        onTriggered: root.shop.ready()
    }
}
