pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The games that announce themselves on the local network.
Panel {
    id: root

    required property LanGamesModel lanGames

    signal picked(invite: string)

    title: qsTr("ON THIS NETWORK")

    Component.onCompleted: lanGames.listenFor(root)

    Placeholder {
        visible: root.lanGames.rooms.length === 0
        icon: "signal"
        text: root.lanGames.problem || qsTr("Listening… A game appears here as soon as someone on your network presses HOST.")
        color: root.lanGames.problem ? Theme.bad : Theme.muted
    }
    ScrollColumn {
        visible: root.lanGames.rooms.length > 0

        ViewRepeater {
            of: root.lanGames.rooms

            RoomTile {
                available: card.invite !== ""
                detailIsAddress: false
                onTriggered: root.picked(card.invite)
            }
        }
    }
}
