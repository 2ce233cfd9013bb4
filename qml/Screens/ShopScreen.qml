pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Between innings: the free cards and then the offers, over the player's build, the team and the next pitcher.
Page {
    id: root

    required property PlayerInput input
    required property RoomModel room
    readonly property ShopModel shop: room.shop
    readonly property shopView view: shop.view
    readonly property runView run: room.run
    readonly property int step: view.step
    readonly property bool free: step === ShopStep.Reward || step === ShopStep.Pick
    readonly property bool bossAhead: run.nextBoss.number > run.nextInning.number

    /// A second click must not land on the card that has just come under the pointer.
    function accepts(): bool {
        return arrival.remaining === 0 || input.lastDevice !== "mouse";
    }

    function takeFocus(): void {
        if (view.leaving && step !== ShopStep.Target)
            offers.itemAt(0).forceActiveFocus();
        else
            focusMain();
    }

    title: step === ShopStep.Reward ? qsTr("BOSS REWARD") : step === ShopStep.Pick ? qsTr("FREE PICK") : qsTr("THE SHOP")
    subtitle: free ? (view.leaving ? qsTr("You have not taken your free card.") : qsTr("Take one of these. It costs nothing.")) : view.customer ? qsTr("Paid %1: %2").arg(view.paid).arg(view.payslip) : qsTr("The team is shopping.")
    backText: ""
    dimmed: true
    mainButton: step === ShopStep.Target ? (targets.item as TargetPanel)?.likeliest ?? null : free && !view.leaving ? later : ready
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
            visible: root.view.customer && root.step === ShopStep.Offers
            available: root.view.mayReroll
            text: root.view.rerollPrice > 0 ? qsTr("REROLL FOR %1").arg(root.view.rerollPrice) : qsTr("FREE REROLL")
            symbol: "reroll"
            onTriggered: root.shop.reroll()
        },
        Button {
            text: qsTr("MENU")
            symbol: "pause"
            onTriggered: root.room.pause.menuWanted = true
        },
        CardsButton { pause: root.room.pause }
    ]
    rightActions: [
        Button {
            visible: root.view.owedACard && root.step === ShopStep.Offers
            chosen: true
            text: qsTr("FREE CARD")
            symbol: "gift"
            onTriggered: root.shop.showFreeCards()
        },
        CornerButton {
            id: later

            visible: root.step !== ShopStep.Offers && !ready.visible
            main: false
            text: root.free ? qsTr("DECIDE LATER") : qsTr("CANCEL")
            symbol: root.free ? "cart" : "cross"
            onTriggered: root.shop.back()
        },
        CornerButton {
            id: ready

            visible: root.view.customer && (root.step === ShopStep.Offers || root.free && root.view.leaving)
            main: !root.view.ready && !root.free
            chosen: root.view.ready
            danger: root.free
            text: root.view.ready ? qsTr("READY!") : root.free ? qsTr("READY WITHOUT IT") : qsTr("READY")
            symbol: "check"
            onTriggered: if (root.accepts()) root.shop.ready()
        }
    ]

    onBackPressed: step === ShopStep.Offers ? room.pause.menuWanted = true : shop.back()
    onStepChanged: {
        arrival.slide.restart();
        stepFocus.restart();
    }

    // The new step's controls are made first.
    Timer {
        id: stepFocus

        interval: 0
        onTriggered: root.takeFocus()
    }
    // Wide: the offers over the build, with the team and the next pitcher at their right. Upright:
    // the three one under the other.
    LayoutGrid {
        columnSpacing: 12
        rowSpacing: 12

        Layout.topMargin: 8
        Layout.maximumHeight: Theme.upright ? 1200 : 640

        Item {
            transform: SlideIn {
                id: arrival

                fromY: 30
            }

            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 300

            LayoutRow {
                visible: !targets.active
                enabled: visible
                anchors.fill: parent
                spacing: 12

                ViewRepeater {
                    id: offers

                    of: root.view.offers

                    OfferCard {
                        free: root.free
                        onTriggered: if (root.accepts()) root.shop.take(card)
                    }
                }
            }
            LazyLoader {
                id: targets

                anchors.fill: parent
                active: root.step === ShopStep.Target
                sourceComponent: TargetPanel {
                    shop: root.shop
                    onPicked: place => {
                        if (root.accepts())
                            root.shop.chooseTarget(place);
                    }
                }
            }
        }
        BuildPanel {
            visible: root.view.customer
            enabled: !targets.active
            shop: root.shop
            transform: SlideIn { fromY: 80 }

            Layout.row: 1
            Layout.column: 0
            Layout.columnSpan: root.run.coop || Theme.upright ? 1 : 2
        }
        LayoutGrid {
            columns: Theme.upright && root.run.coop ? 2 : 1
            columnSpacing: 12
            rowSpacing: 10
            transform: SlideIn { fromX: 120 }

            Layout.row: Theme.upright ? 2 : 0
            Layout.column: Theme.upright ? 0 : 1
            Layout.rowSpan: root.run.coop && !Theme.upright ? 2 : 1
            Layout.fillWidth: Theme.upright
            Layout.preferredWidth: 330
            Layout.minimumHeight: Theme.upright ? (root.bossAhead ? 380 : 300) : 0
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

                PitcherBrief {
                    pitcher: root.run.nextInning.pitcher
                    brief: root.bossAhead && !Theme.upright && root.view.team.length > 2
                }
            }
            BossRule {
                visible: root.bossAhead
                implicitWidth: 100
                pitcher: root.run.nextBoss.pitcher
                caption: qsTr("BOSS IN INNING %1: %2").arg(root.run.nextBoss.number).arg(pitcher.name)

                Layout.fillWidth: true
                Layout.columnSpan: Theme.upright && root.run.coop ? 2 : 1
            }
        }
    }
}
