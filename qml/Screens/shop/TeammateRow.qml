pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// A player in the shop: READY or SHOPPING, and what they hold.
LayoutColumn {
    id: root

    required property teammateCard card
    readonly property playerCard player: card.player
    property bool mayLook: false
    /// Their shop is the one on screen.
    property bool shown: false

    signal gifted
    signal lookedAt

    spacing: 2

    Layout.fillHeight: false

    LayoutRow {
        spacing: 10

        PlayerName {
            size: Math.min(Theme.bodyText, 19)
            player: root.player
        }
        StatusChip {
            player: root.player
            text: root.player.ready ? qsTr("READY") : qsTr("SHOPPING")
            icon: root.player.ready ? "check" : "cart"
            color: root.player.ready ? Theme.good : Theme.raised
        }
    }
    LayoutRow {
        spacing: 8

        Layout.minimumHeight: 30

        BuildRow {
            size: 28
            of: root.player.build
        }
        Coins {
            size: 22
            count: root.player.coins

            // Lines up with the coins of rows that have a gift button.
            Layout.rightMargin: gift.visible ? 0 : (gift.implicitWidth + 8) * (root.mayLook ? 2 : 1) + 3
        }
        Button {
            visible: root.mayLook && !root.player.me
            implicitHeight: 30
            bare: true
            chosen: root.shown
            symbol: "eye"
            text: qsTr("Look at %1’s shop").arg(Theme.isolated(root.player.name))
            onTriggered: root.lookedAt()
        }
        Button {
            id: gift

            visible: !root.player.me
            implicitHeight: 30
            bare: true
            symbol: "gift"
            available: root.card.mayGetGift
            text: qsTr("Give %1 a coin").arg(Theme.isolated(root.player.name))
            onTriggered: root.gifted()

            Layout.rightMargin: 3
        }
    }
}
