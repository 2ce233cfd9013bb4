pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// What can be played between pitches: this player's tricks, the batter's bag, and the gloves to hit at.
LayoutGrid {
    id: root

    required property AtBatModel atBat
    required property PlayerInput input
    required property playerCard me
    readonly property countView count: atBat.count
    readonly property var keys: input.prompts
    readonly property int trickCount: count.batter.tricksInPlay.length + me.tricks.length
    readonly property bool showsGloves: count.batter.me && count.stands.gloves > 0
    readonly property bool isEmpty: count.encore || count.nextBalls.length + trickCount === 0 && !showsGloves

    signal swapWanted
    signal trickWanted(place: int)

    columns: Theme.upright ? 2 : 1
    columnSpacing: 6
    rowSpacing: 4

    LayoutColumn {
        visible: root.trickCount > 0
        spacing: 4

        Layout.fillHeight: false
        Layout.alignment: Qt.AlignTop

        TricksInPlay {
            tricks: root.count.batter.tricksInPlay

            Layout.fillWidth: true
        }
        ViewRepeater {
            of: root.me.tricks

            TrickButton {
                implicitWidth: 300
                batting: root.count.batter.me
                key: root.keys[`trick${card.place + 1}`] ?? ""
                waits: Array.from(root.atBat.waitingTricks).includes(card.place)
                onTriggered: root.trickWanted(card.place)
            }
        }
    }
    BagPanel {
        visible: root.count.nextBalls.length > 0
        count: root.count
        swapKey: root.count.batter.me ? root.keys.swapPocket : ""
        swapWaits: root.atBat.swapWaits
        onSwapWanted: root.swapWanted()

        Layout.alignment: Qt.AlignTop
    }
    GloveTargets {
        visible: root.showsGloves
        stands: root.count.stands

        Layout.alignment: Qt.AlignTop
    }
}
