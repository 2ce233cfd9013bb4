pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models

// What can be played between pitches: this player's tricks, and the batter's bag.
LayoutColumn {
    id: root

    required property PlayerInput input
    required property RoomModel room
    readonly property countView count: room.atBat.count
    readonly property bool isEmpty: count.nextBalls.length + count.batter.tricksInPlay.length + room.run.me.tricks.length === 0

    spacing: 4

    TricksInPlay {
        tricks: root.count.batter.tricksInPlay

        Layout.fillWidth: true
    }
    ViewRepeater {
        of: root.room.run.me.tricks

        TrickButton {
            implicitWidth: 300
            batting: root.count.batter.me
            key: root.input.prompts[`trick${card.place + 1}`] ?? ""
            waits: root.room.atBat.waitingTricks.includes(card.place)
            onTriggered: root.room.useTrick(card.place)
        }
    }
    BagPanel {
        visible: root.count.nextBalls.length > 0
        count: root.count
        swapKey: root.count.batter.me ? root.input.prompts.swapPocket : ""
        swapWaits: root.room.atBat.swapWaits
        onSwapWanted: root.room.swapPocket()

        Layout.fillWidth: true
    }
}
