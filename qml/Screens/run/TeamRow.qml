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
}
