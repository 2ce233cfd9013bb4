pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// A player with their coins and build, on one line.
LayoutRow {
    id: root

    required property playerCard card
    /// It has a button that moves the player up the order, or down if they are first.
    property bool movable: false
    property bool first: false

    signal moved(hadFocus: bool)

    function takeFocus(): void {
        move.forceActiveFocus();
    }

    spacing: 10

    Layout.fillHeight: false

    Portrait {
        size: 34
        face: root.card.face
    }
    PlayerName {
        size: Theme.bodyText
        player: root.card
    }
    PresenceChip {
        player: root.card

        Layout.fillWidth: false
    }
    BuildRow {
        of: root.card.build

        Layout.fillWidth: false
        Layout.preferredWidth: 216
    }
    Coins {
        count: root.card.coins
        size: 24

        Layout.minimumWidth: 48
    }
    Button {
        id: move

        visible: root.movable
        implicitHeight: 30
        bare: true
        symbol: root.first ? "down" : "up"
        text: (root.first ? qsTr("%1 bats later") : qsTr("%1 bats earlier")).arg(Theme.isolated(root.card.name))
        onTriggered: root.moved(activeFocus)

        Layout.rightMargin: 3
    }
}
