pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Between innings: the free cards and then the offers, over the player's build, the team and the next pitcher.
// A teammate's shop, the ballpark works or a swap takes the offers' place while it is open.
Page {
    id: root

    required property PlayerInput input
    required property RoomModel room
    readonly property ShopModel shop: room.shop
    readonly property shopView view: shop.view
    readonly property runView run: room.run
    readonly property int step: view.step
    readonly property bool free: step === ShopStep.Reward || step === ShopStep.Pick
    readonly property bool visiting: step === ShopStep.Teammate
    readonly property bool swapOpen: step === ShopStep.SwapIn || step === ShopStep.SwapOut
    readonly property bool pageOpen: visiting || swapOpen || step === ShopStep.Works
    readonly property bool bossAhead: run.nextBoss.number > run.nextInning.number
    /// A team's panel leaves no room for the stall in a wide window.
    readonly property bool keeperInHeader: run.coop && !Theme.upright

    /// A second click must not land on the card that has just come under the pointer.
    function accepts(): bool {
        return arrival.remaining === 0 || input.lastDevice !== "mouse";
    }

    function takeFocus(): void {
        if (view.leaving && free)
            offers.itemAt(0).forceActiveFocus();
        else
            focusMain();
    }

    title: ({[ShopStep.Reward]: qsTr("BOSS REWARD"), [ShopStep.Pick]: qsTr("FREE PICK"), [ShopStep.Teammate]: qsTr("A TEAMMATE’S SHOP"), [ShopStep.Works]: qsTr("BALLPARK WORKS")})[step] ?? qsTr("THE SHOP")
    subtitle: {
        if (free)
            return view.leaving ? qsTr("You have not taken your free card.") : qsTr("Take one of these. It costs nothing.");
        if (visiting)
            return (view.teammate.showsFreeCards ? qsTr("%1 may take one of these.") : qsTr("For sale to %1.")).arg(Theme.isolated(view.teammate.player.name));
        if (step === ShopStep.Works)
            return qsTr("One can be built, once its price is pledged.");
        if (!view.customer)
            return qsTr("The team is shopping.");
        return view.payslip ? qsTr("Paid %1: %2").arg(view.paid).arg(view.payslip) : "";
    }
    backText: ""
    dimmed: true
    mainButton: step === ShopStep.Target ? (targets.item as TargetPanel)?.likeliest ?? null : pageOpen || free && !view.leaving ? later : ready
    headerItems: [
        SeatSwitch {
            player: root.room.run.me
            next: root.room.nextSeat
            onSwitchWanted: root.room.switchSeat()
        },
        Item {
            id: headerSpot

            visible: root.keeperInHeader
            implicitWidth: 310
            implicitHeight: 54

            Layout.fillWidth: true
            Layout.minimumWidth: 250
        },
        SlantedRow {
            id: purse

            visible: root.view.customer

            Layout.fillWidth: false

            Coins {
                size: 44
                count: Math.max(0, root.view.coins - effects.unpaid)
                duration: Theme.calm ? 0 : 520
            }
            NumberAnimation on scale {
                id: clink

                running: false
                from: 1.14
                to: 1
                duration: Theme.slideMs
            }
        }
    ]
    leftActions: [
        Button {
            visible: root.view.customer && root.step === ShopStep.Offers
            available: root.view.mayReroll
            text: root.view.rerollPrice > 0 ? qsTr("REROLL FOR %1").arg(root.view.rerollPrice) : qsTr("FREE REROLL")
            symbol: "reroll"
            onTriggered: root.shop.reroll()
            onRefused: if (root.view.rerollPrice > root.view.coins) effects.refuse(true)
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
        Button {
            visible: root.visiting && root.view.teammate.hasFreeCards
            text: root.view.teammate.showsFreeCards ? qsTr("FOR SALE") : qsTr("THEIR FREE CARDS")
            symbol: root.view.teammate.showsFreeCards ? "cart" : "gift"
            onTriggered: root.shop.turnOffers()
        },
        CornerButton {
            id: later

            visible: root.step !== ShopStep.Offers && !ready.visible
            main: false
            text: root.free ? qsTr("DECIDE LATER") : root.pageOpen ? qsTr("MY SHOP") : qsTr("CANCEL")
            symbol: root.free || root.pageOpen ? "cart" : "cross"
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
    KeeperStall {
        id: stall

        parent: root.keeperInHeader ? headerSpot : panelSpot
        anchors.fill: parent
        // From just under the top of the window to the top of the team's panel.
        anchors.topMargin: root.keeperInHeader ? -13 : 0
        anchors.bottomMargin: root.keeperInHeader ? -28 : 0
        furnished: !root.keeperInHeader
        keeper.watched: root.input.lastDevice === "mouse" && Feedback.hovered ? Feedback.hovered : root.Window.activeFocusItem
    }
    DealEffects {
        id: effects

        parent: root
        anchors.fill: parent
        z: 2
        shop: root.shop
        run: root.run
        offers: offers
        build: build
        stall: stall
        purse: purse
        onCoinLanded: goal => {
            if (goal === purse)
                clink.restart();
        }
    }
    // Wide: the offers over the build, with the team or the stall and the next pitcher at their right.
    // Upright: the three one under the other.
    LayoutGrid {
        columnSpacing: 12
        rowSpacing: 12

        Layout.topMargin: 8
        Layout.maximumHeight: Theme.upright ? 1200 : 640

        Item {
            z: 1
            transform: SlideIn {
                id: arrival

                fromY: 30
            }

            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 300
            Layout.maximumHeight: 480

            LayoutRow {
                visible: root.free || root.visiting || root.step === ShopStep.Offers
                enabled: visible
                anchors.horizontalCenter: parent.horizontalCenter
                width: Math.min(parent.width, offers.count * Math.max(282, 0.7 * height))
                height: parent.height
                spacing: 14

                ViewRepeater {
                    id: offers

                    of: root.visiting ? root.view.teammate.offers : root.view.offers

                    OfferCard {
                        free: root.free || root.visiting && root.view.teammate.showsFreeCards
                        teammates: root.visiting
                        dealer: stall.keeper
                        mouseInUse: root.input.lastDevice === "mouse"
                        onRefused: if (!sold) effects.refuse(card.tooDear)
                        onTriggered: {
                            if (root.visiting)
                                root.shop.point(card);
                            else if (root.accepts())
                                root.shop.take(card);
                        }
                    }
                }
            }
            Note {
                anchors.centerIn: parent
                icon: "cart"
                text: root.visiting && root.view.teammate.offers.length === 0 ? qsTr("They have bought everything.") : ""
            }
            LayoutRow {
                visible: root.step === ShopStep.Works
                anchors.fill: parent
                spacing: 12

                ViewRepeater {
                    of: root.view.table.works

                    WorkOffer {
                        onPledged: coins => {
                            if (root.accepts())
                                root.shop.pledge(card.work.itemId, coins);
                        }
                        onStepped: coins => {
                            if (root.accepts())
                                root.shop.changePledge(card.work.itemId, coins);
                        }
                    }
                }
            }
            LazyLoader {
                anchors.fill: parent
                active: root.swapOpen
                sourceComponent: SwapPanel {
                    shop: root.shop
                    incoming: root.step === ShopStep.SwapIn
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
        LayoutColumn {
            visible: root.view.customer
            enabled: !targets.active
            spacing: 10
            transform: SlideIn { fromY: 80 }

            Layout.fillHeight: false
            Layout.row: 1
            Layout.column: 0

            Item {
                id: tableSpot

                visible: root.run.coop && table.wanted
                implicitHeight: 34

                Layout.fillWidth: true
                Layout.leftMargin: 3

                // A solo run has only the works' button, which fits beside the build's title.
                TableBar {
                    id: table

                    parent: root.run.coop ? tableSpot : build.titleSpot
                    anchors.fill: parent
                    chat: root.room.chat
                    shop: root.shop
                }
            }
            BuildPanel {
                id: build

                visible: !root.visiting
                shop: root.shop
                arriving: effects.arriving.map(flight => flight.card)
            }
            LazyLoader {
                visible: active
                active: root.visiting
                // The panel's own size follows its width, so the page's layout would never settle.
                implicitWidth: 0
                implicitHeight: 180
                sourceComponent: TeammatePanel { shop: root.shop }

                Layout.fillWidth: true
            }
        }
        LayoutGrid {
            columnSpacing: 12
            rowSpacing: 10
            transform: SlideIn { fromX: 120 }

            Layout.row: Theme.upright ? 2 : 0
            Layout.column: Theme.upright ? 0 : 1
            Layout.rowSpan: Theme.upright ? 1 : 2
            Layout.fillWidth: Theme.upright
            Layout.preferredWidth: 330
            Layout.minimumHeight: Theme.upright ? (root.bossAhead ? 380 : 300) - (root.run.coop ? 0 : 70) : 0
            Layout.fillHeight: !Theme.upright

            Item {
                id: panelSpot

                visible: !root.keeperInHeader
                implicitWidth: Theme.upright ? 400 : 330
                implicitHeight: root.run.coop ? 96 : 190

                Layout.row: 0
                Layout.column: Theme.upright && root.run.coop ? 1 : 0
                Layout.fillWidth: true
                Layout.fillHeight: Theme.upright && !root.run.coop
            }
            Panel {
                visible: root.run.coop
                padding: 12
                spacing: 8

                Layout.row: 0
                Layout.column: 0
                Layout.rowSpan: Theme.upright ? 2 : 1
                Layout.fillHeight: Theme.upright

                ViewRepeater {
                    of: root.view.team

                    TeammateRow {
                        mayLook: root.view.table.mayLook
                        shown: root.visiting && card.player.playerId === root.view.teammate.player.playerId
                        onGifted: root.shop.give(card.player.playerId)
                        onLookedAt: shown ? root.shop.back() : root.shop.lookAt(card.player.playerId)
                    }
                }
            }
            Panel {
                title: qsTr("NEXT: INNING %1").arg(root.run.nextInning.number)
                note: qsTr("GOAL %1").arg(Theme.number(root.run.nextInning.goal))
                accent: root.run.nextInning.pitcher.boss ? Theme.bad : Theme.gold

                Layout.row: Theme.upright && !root.run.coop ? 0 : 1
                Layout.column: Theme.upright ? 1 : 0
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
                Layout.row: 2
                Layout.column: 0
                Layout.columnSpan: Theme.upright ? 2 : 1
            }
        }
    }
}
