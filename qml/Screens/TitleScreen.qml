pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The main menu.
FocusArea {
    id: root

    required property RoomLauncher launcher
    required property Navigator navigator
    required property PlayerModel player
    required property SoloLauncher solo
    required property WindowActions windowActions
    /// With three buttons for saved runs, they take two slim rows.
    readonly property bool manySaves: player.saves.solo !== "" && player.saves.coopInvite !== ""

    mainButton: player.saves.solo ? continueSolo : solo

    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("Home Run Derby")

    SvgImage {
        anchors.left: parent.left
        anchors.top: parent.top
        anchors.leftMargin: 24
        anchors.topMargin: 18
        width: height * 26 / 15
        height: Theme.upright ? 320 : root.manySaves ? 240 : 270
        name: "logo"
        transform: SlideIn { fromX: -200 }
    }
    PlayerBadge {
        id: badge

        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: Theme.margin
        player: root.player
        onTriggered: root.navigator.open(Navigator.Clubhouse)
    }
    ModeCard {
        visible: root.player.choice.offersKinds
        anchors.right: badge.right
        anchors.top: badge.bottom
        anchors.rightMargin: 6
        anchors.topMargin: 16
        slim: true
        text: qsTr("DAILY RUN")
        description: root.player.choice.daily.name
        symbol: root.player.choice.daily.done ? "check" : "clock"
        accent: Theme.violet
        onTriggered: {
            root.player.wantsDaily = true;
            root.navigator.open(Navigator.Solo);
        }
    }
    LayoutGrid {
        anchors.left: parent.left
        anchors.bottom: footer.top
        anchors.leftMargin: 44
        anchors.bottomMargin: 20
        width: Theme.upright ? root.width - 88 : 594
        columns: 2
        columnSpacing: 14
        rowSpacing: 14
        transform: SlideIn { fromY: 120 }

        ModeCard {
            id: continueSolo

            visible: root.player.saves.solo !== ""
            slim: root.manySaves
            main: true
            text: qsTr("CONTINUE")
            description: root.player.saves.solo
            symbol: "play"
            onTriggered: root.solo.resume()

            Layout.columnSpan: rejoin.visible === resume.visible ? 2 : 1
        }
        ModeCard {
            id: rejoin

            visible: root.player.saves.coopInvite !== ""
            slim: root.manySaves
            text: qsTr("REJOIN")
            description: qsTr("Your seat, if play goes on")
            symbol: "join"
            accent: Theme.good
            onTriggered: root.launcher.enter(root.player.saves.coopInvite, false)

            Layout.columnSpan: continueSolo.visible || resume.visible ? 1 : 2
        }
        ModeCard {
            id: resume

            visible: root.player.saves.coop !== ""
            slim: root.manySaves
            text: qsTr("RESUME CO-OP RUN")
            description: root.player.saves.coop
            symbol: "reroll"
            accent: Theme.gold
            onTriggered: root.launcher.resumeCoop()

            Layout.columnSpan: continueSolo.visible || rejoin.visible ? 1 : 2
        }
        ModeCard {
            id: solo

            main: root.mainButton === solo
            text: qsTr("SOLO")
            description: qsTr("Nine innings, all yours")
            symbol: "bat"
            accent: Theme.seatColour(3)
            onTriggered: root.navigator.open(Navigator.Solo)
        }
        ModeCard {
            text: qsTr("HOST")
            description: qsTr("Up to four, friends or bots")
            symbol: "team"
            accent: Theme.seatColour(0)
            onTriggered: root.launcher.host()
        }
        ModeCard {
            text: qsTr("JOIN")
            description: qsTr("Bat in a friend’s game")
            symbol: "join"
            accent: Theme.seatColour(2)
            onTriggered: root.navigator.open(Navigator.Join)
        }
        ModeCard {
            text: qsTr("WATCH")
            description: qsTr("Take a seat in the stands")
            symbol: "eye"
            accent: Theme.seatColour(1)
            onTriggered: root.navigator.open(Navigator.Watch)
        }
    }
    Rectangle {
        id: footer

        anchors.bottom: parent.bottom
        width: root.width
        height: actions.implicitHeight + 26
        color: Theme.night

        LayoutGrid {
            id: actions

            anchors.centerIn: parent
            width: parent.width - 64
            columnSpacing: 12
            rowSpacing: 10

            FooterButton {
                text: qsTr("PRACTICE")
                symbol: "target"
                onTriggered: root.navigator.open(Navigator.Practice)
            }
            FooterButton {
                text: qsTr("REPLAYS")
                symbol: "camera"
                onTriggered: root.navigator.open(Navigator.Replays)
            }
            FooterButton {
                text: qsTr("CLUBHOUSE")
                symbol: "trophy"
                onTriggered: root.navigator.open(Navigator.Clubhouse)
            }
            FooterButton {
                text: qsTr("SETTINGS")
                symbol: "gear"
                onTriggered: root.navigator.open(Navigator.Settings)
            }
            Caption {
                visible: text !== "" || !Theme.upright
                horizontalAlignment: Theme.upright ? Text.AlignHCenter : Text.AlignRight
                rightPadding: 12
                text: root.player.bestSoloScore > 0 ? qsTr("BEST SOLO SCORE %1").arg(Theme.number(root.player.bestSoloScore)) : ""

                Layout.row: Theme.upright ? 1 : 0
                Layout.column: Theme.upright ? 0 : 4
                Layout.columnSpan: Theme.upright ? 6 : 1
                Layout.preferredWidth: 100
            }
            FooterButton {
                danger: true
                text: qsTr("QUIT")
                symbol: "power"
                onTriggered: root.windowActions.quit()

                Layout.row: 0
                Layout.column: 5
            }
        }
    }

    component FooterButton: Button {
        implicitHeight: 40
        stretch: Theme.upright
    }
}
