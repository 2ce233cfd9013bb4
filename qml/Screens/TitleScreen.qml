pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

FocusArea {
    id: root

    required property RoomLauncher launcher
    required property Navigator navigator
    required property PlayerModel player
    required property WindowActions windowActions
    readonly property real cardWidth: 290
    /// Three saved runs take two slim rows, and the logo makes room.
    readonly property bool crowded: player.saves.solo !== "" && player.saves.coopInvite !== ""
    readonly property real savedHeight: crowded ? 68 : 96

    mainButton: player.saves.solo ? carryOn : solo

    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("Home Run Derby")

    Art {
        x: 24
        y: 18
        width: height * 26 / 15
        height: root.crowded ? 240 : 270
        name: "logo"
        transform: Entrance { fromX: -200 }
    }
    PlayerBadge {
        x: root.width - width - Theme.margin
        y: Theme.margin
        player: root.player
        onTriggered: root.navigator.open(Navigator.Clubhouse)
    }

    Flow {
        x: modes.x
        y: modes.y - height - 14
        width: modes.width
        spacing: 14
        transform: Entrance { fromX: -200 }

        ModeCard {
            id: carryOn

            visible: root.player.saves.solo !== ""
            width: slim ? modes.width : root.cardWidth
            height: root.savedHeight
            main: true
            text: qsTr("CONTINUE")
            blurb: root.player.saves.solo
            symbol: "play"
            onTriggered: root.launcher.continueSolo()
        }
        ModeCard {
            visible: root.player.saves.coopInvite !== ""
            width: root.cardWidth
            height: root.savedHeight
            text: qsTr("REJOIN")
            blurb: qsTr("Your seat, if play goes on")
            symbol: "join"
            accent: Theme.good
            onTriggered: root.launcher.enter(root.player.saves.coopInvite, false)
        }
        ModeCard {
            visible: root.player.saves.coop !== ""
            width: root.cardWidth
            height: root.savedHeight
            text: qsTr("RESUME CO-OP RUN")
            blurb: root.player.saves.coop
            symbol: "reroll"
            accent: Theme.gold
            onTriggered: root.launcher.resumeCoop()
        }
    }
    Grid {
        id: modes

        x: 44
        y: footer.y - height - 20
        columns: 2
        spacing: 14
        transform: Entrance { fromY: 120 }

        ModeCard {
            id: solo

            width: root.cardWidth
            main: root.mainButton === solo
            text: qsTr("SOLO")
            blurb: qsTr("Nine innings, all yours")
            symbol: "bat"
            accent: Theme.seatColour(3)
            onTriggered: root.navigator.open(Navigator.Solo)
        }
        ModeCard {
            width: root.cardWidth
            text: qsTr("HOST")
            blurb: qsTr("Up to four, friends or bots")
            symbol: "team"
            accent: Theme.seatColour(0)
            onTriggered: root.launcher.host()
        }
        ModeCard {
            width: root.cardWidth
            text: qsTr("JOIN")
            blurb: qsTr("Bat in a friend’s game")
            symbol: "join"
            accent: Theme.seatColour(2)
            onTriggered: root.navigator.open(Navigator.Join)
        }
        ModeCard {
            width: root.cardWidth
            text: qsTr("WATCH")
            blurb: qsTr("Take a seat in the stands")
            symbol: "eye"
            accent: Theme.seatColour(1)
            onTriggered: root.navigator.open(Navigator.Watch)
        }
    }

    Rectangle {
        id: footer

        y: root.height - height
        width: root.width
        height: 66
        color: Theme.night

        Row {
            x: 32
            anchors.verticalCenter: parent.verticalCenter
            spacing: 12

            Button {
                height: 40
                text: qsTr("PRACTICE")
                symbol: "target"
                onTriggered: root.navigator.open(Navigator.Practice)
            }
            Button {
                height: 40
                text: qsTr("REPLAYS")
                symbol: "camera"
                onTriggered: root.navigator.open(Navigator.Replays)
            }
            Button {
                height: 40
                text: qsTr("CLUBHOUSE")
                symbol: "trophy"
                onTriggered: root.navigator.open(Navigator.Clubhouse)
            }
            Button {
                height: 40
                text: qsTr("SETTINGS")
                symbol: "gear"
                onTriggered: root.navigator.open(Navigator.Settings)
            }
        }
        Caption {
            anchors.right: quit.left
            anchors.rightMargin: 24
            height: parent.height
            text: root.player.bestSoloScore > 0 ? qsTr("BEST SOLO SCORE %1").arg(Theme.number(root.player.bestSoloScore)) : ""
        }
        Button {
            id: quit

            x: parent.width - width - 32
            anchors.verticalCenter: parent.verticalCenter
            height: 40
            danger: true
            text: qsTr("QUIT")
            symbol: "power"
            onTriggered: root.windowActions.quit()
        }
    }
}
