pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Between innings: the offers, the player's build, the team and the next pitcher.
Page {
    id: root

    required property RoomModel room
    readonly property ShopModel shop: room.shop
    readonly property shopView view: shop.view
    readonly property runView run: room.run

    title: qsTr("THE SHOP")
    subtitle: view.customer ? qsTr("Paid %1: %2").arg(view.paid).arg(view.payslip) : qsTr("The team is shopping.")
    backText: ""
    dimmed: true
    mainButton: ready
    headerItems: SlantedRow {
        visible: root.view.customer

        Layout.fillWidth: false

        Coins {
            size: 44
            count: root.view.coins
        }
    }
    leftActions: [
        Button {
            visible: root.view.customer
            available: root.view.mayReroll
            text: root.view.rerollPrice > 0 ? qsTr("REROLL FOR %1").arg(root.view.rerollPrice) : qsTr("FREE REROLL")
            symbol: "reroll"
            onTriggered: root.shop.reroll()
        },
        Button {
            text: qsTr("MENU")
            symbol: "pause"
            onTriggered: root.room.pause.menuWanted = true
        }
    ]
    rightActions: CornerButton {
        id: ready

        visible: root.view.customer
        main: !root.view.ready
        chosen: root.view.ready
        text: root.view.ready ? qsTr("READY!") : qsTr("READY")
        symbol: "check"
        onTriggered: root.shop.ready()
    }

    onBackPressed: room.pause.menuWanted = true

    // Wide: the offers over the build, with the team and the next pitcher at their right. Upright:
    // the three one under the other.
    LayoutGrid {
        columnSpacing: 12
        rowSpacing: 12

        Layout.topMargin: 8
        Layout.maximumHeight: Theme.upright ? 1200 : 640

        LayoutRow {
            spacing: 12

            Layout.preferredHeight: 340

            ViewRepeater {
                of: root.view.offers

                OfferCard { onTriggered: root.shop.buy(card.itemId) }
            }
            Spacer { visible: root.view.offers.length === 0 }
        }
        BuildPanel {
            visible: root.view.customer
            shop: root.shop
            transform: SlideIn { fromY: 80 }

            Layout.row: 1
            Layout.column: 0
            Layout.columnSpan: root.run.coop || Theme.upright ? 1 : 2
        }
        LayoutGrid {
            columns: Theme.upright ? 2 : 1
            columnSpacing: 12
            rowSpacing: 10
            transform: SlideIn { fromX: 120 }

            Layout.row: Theme.upright ? 2 : 0
            Layout.column: Theme.upright ? 0 : 1
            Layout.rowSpan: root.run.coop && !Theme.upright ? 2 : 1
            Layout.fillWidth: Theme.upright
            Layout.preferredWidth: 330
            Layout.minimumHeight: Theme.upright ? 300 : 0
            Layout.fillHeight: !Theme.upright

            Panel {
                visible: root.run.coop
                padding: 12
                spacing: 8

                Layout.fillHeight: Theme.upright

                ViewRepeater {
                    of: root.view.team

                    TeammateRow { onGifted: root.shop.give(card.player.playerId) }
                }
            }
            Panel {
                title: qsTr("NEXT: INNING %1").arg(root.run.nextInning.number)
                note: qsTr("GOAL %1").arg(Theme.number(root.run.nextInning.goal))
                accent: root.run.nextInning.pitcher.boss ? Theme.bad : Theme.gold

                Layout.fillHeight: true

                PitcherBrief { pitcher: root.run.nextInning.pitcher }
            }
        }
    }
}
