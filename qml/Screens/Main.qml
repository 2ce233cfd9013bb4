pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The canvas, the current screen, and the banners, dialogs and toasts over it.
FocusScope {
    id: root

    required property BackdropModel backdrop
    required property DashboardModel board
    required property BroadcastModel broadcast
    required property CalibrationModel calibration
    required property ClipModel clips
    required property ClubhouseModel clubhouse
    required property CrowdModel crowd
    required property GatewayModel gateway
    required property PlayerInput input
    required property RoomLauncher launcher
    required property Navigator navigator
    required property Notices notices
    required property OpenRoomsModel openRooms
    required property PlayerModel player
    required property PracticeModel practice
    required property ReplayModel replay
    required property ReplayListModel replayList
    required property RoomModel room
    required property SettingsModel settings
    required property SoloLauncher solo
    required property Soundtrack soundtrack
    required property StreamModel stream
    required property StrikeZoneModel strikeZone
    required property TwitchModel twitch
    required property WatchPageModel watchPage
    required property WindowActions windowActions
    readonly property string screenFile: navigator.fileOf(navigator.screen)
    /// The one layer that takes input.
    readonly property Item front: notice.active ? notice : clipDialog.active ? clipDialog : sheet.active ? sheet : menu.active ? menu : away.active ? away : keyboard.active ? keyboard : picker.active ? picker : page
    readonly property FocusArea shownScreen: page.item as FocusArea
    /// The screen shows a run, live or from a replay.
    readonly property bool showsCards: Array.of(Navigator.Map, Navigator.AtBat, Navigator.Shop, Navigator.Results, Navigator.Dashboard).includes(navigator.screen)
    property list<Component> prepared

    /// The required properties of a screen. Screens are loaded by file, so that each is compiled only when it is needed.
    function modelsOf(screen: int): var {
        switch (screen) {
        case Navigator.Title:
            return {launcher, navigator, player, solo, windowActions};
        case Navigator.Welcome:
            return {practice};
        case Navigator.Solo:
            return {backdrop, navigator, player, solo};
        case Navigator.Join:
        case Navigator.Watch:
            return {gateway, launcher, navigator, openRooms, player};
        case Navigator.Gateway:
            return {gateway, navigator};
        case Navigator.Practice:
            return {backdrop, navigator, player, practice, settings};
        case Navigator.LessonEnd:
            return {navigator, practice, settings};
        case Navigator.Replays:
            return {broadcast, navigator, replayList};
        case Navigator.Clubhouse:
            return {clubhouse, navigator, player};
        case Navigator.Almanac:
            return {almanac: clubhouse.almanac, navigator};
        case Navigator.Settings:
            return {input, navigator, player, settings, stream, twitch, watchPage};
        case Navigator.Calibration:
            return {calibration, input, navigator, settings};
        case Navigator.Connecting:
            return {launcher};
        case Navigator.Lobby:
            return {gateway, launcher, navigator, player, room, watchPage};
        case Navigator.Map:
            return {crowd, launcher, room};
        case Navigator.Cutscene:
            return {input, room};
        case Navigator.AtBat:
            return {crowd, input, launcher, practice, room, settings, stream, strikeZone};
        case Navigator.Shop:
            return {input, room};
        case Navigator.Results:
            return {clips, launcher, room, solo, windowActions};
        case Navigator.Dashboard:
            return {board, clips, crowd, navigator, replay, room};
        }
        throw new Error(`${navigator.fileOf(screen)} is given no models`);
    }

    focus: true

    onScreenFileChanged: {
        Feedback.typingIn = null;
        page.setSource(screenFile, modelsOf(navigator.screen));
    }

    Binding {
        target: Theme
        property: "unit"
        value: Theme.scaleFor(Theme.upright ? Theme.uprightCanvas : Theme.wideCanvas, root.width, root.height)
    }
    Binding {
        target: Theme
        property: "upright"
        value: root.height > root.width
    }
    Binding {
        target: Theme
        property: "textScale"
        value: root.settings.textScale
    }
    Binding {
        target: Theme
        property: "streamerMode"
        value: root.settings.streamerMode
    }
    Binding {
        target: Theme
        property: "calm"
        value: !root.settings.shake
    }
    // It closes with the main window. Otherwise it would keep the program running.
    Loader {
        readonly property bool wanted: root.stream.view.keyWindow > 0 && root.Window.visibility !== Window.Hidden

        onWantedChanged: setSource(wanted ? "KeyColourWindow.qml" : "", {board: root.board, crowd: root.crowd, navigator: root.navigator, replay: root.replay, stream: root.stream})
    }
    Binding {
        target: root.input
        property: "pointerOnButton"
        value: Feedback.hovered !== null && Feedback.hovered.visible
    }
    Binding {
        target: Feedback
        property: "padInUse"
        value: root.input.lastDevice === "pad"
    }
    Binding {
        target: root.backdrop
        property: "hidesFigure"
        value: (page.item as Page)?.dimmed ?? false
    }
    Connections {
        target: Feedback

        function onFocused(): void { root.soundtrack.focused(); }
        function onPressed(): void { root.soundtrack.pressed(); }
        function onRefused(): void { root.soundtrack.refused(); }
        function onCardDealt(index: int): void { root.soundtrack.cardDealt(index); }
        function onCardFlown(): void { root.soundtrack.cardFlown(); }
        function onCardLanded(): void { root.soundtrack.cardLanded(); }
        function onCardSold(): void { root.soundtrack.cardSold(); }
        function onRareShown(): void { root.soundtrack.rareShown(); }
        function onKeeperSpoke(mood: string): void { root.soundtrack.keeperSpoke(mood); }
    }
    Connections {
        target: root.input
        enabled: root.showsCards && (root.front === page || root.front === sheet)

        function onCardsPressed(): void { root.room.pause.cardsWanted = !root.room.pause.cardsWanted; }
    }
    // Compiles a run's screens in the background, once the first screen is taking input.
    // The components need a parent: Qt 6.8 crashes on exit if one that is still loading outlives the engine.
    Timer {
        running: true
        interval: 800
        onTriggered: root.prepared = Array.of(Navigator.Map, Navigator.Cutscene, Navigator.AtBat, Navigator.Shop, Navigator.Results).map(screen => Qt.createComponent(root.navigator.fileOf(screen), Component.Asynchronous, root))
    }

    Item {
        id: canvas

        width: root.width / Theme.unit
        height: root.height / Theme.unit
        scale: Theme.unit
        transformOrigin: Item.TopLeft

        Loader {
            id: page

            // A page's footer makes way for the strip of a hint.
            readonly property real raised: hint.isStrip ? 10 : 0

            anchors.fill: parent
            anchors.topMargin: -raised
            anchors.bottomMargin: raised
            enabled: root.front === page
            focus: enabled
        }
        LazyLoader {
            parent: root.shownScreen?.statusArea ?? canvas
            visible: parent !== canvas
            anchors.fill: parent
            active: root.navigator.inRoom
            sourceComponent: StatusBanner {
                input: root.input
                navigator: root.navigator
                status: root.room.status
                onResumeWanted: root.room.toggleTime()
            }
        }
        HintLine {
            id: hint

            hints: root.room.hints
            lift: root.shownScreen?.hintLift ?? 0
        }
        LazyLoader {
            id: picker

            anchors.fill: parent
            enabled: root.front === picker
            focus: enabled
            active: root.room.emotes.picking
            visible: enabled
            sourceComponent: EmotePicker {
                emotes: root.room.emotes
                input: root.input
            }
        }
        LazyLoader {
            id: keyboard

            anchors.fill: parent
            enabled: root.front === keyboard
            focus: enabled
            active: Feedback.typingIn !== null
            visible: enabled
            sourceComponent: ScreenKeyboard {
                field: Feedback.typingIn as Field
                onClosed: Feedback.typingIn = null
            }
        }
        LazyLoader {
            id: away

            anchors.fill: parent
            enabled: root.front === away
            focus: enabled
            active: root.navigator.showsRoom && root.room.status.away
            visible: enabled
            sourceComponent: AwayDialog {
                onComeBackWanted: root.room.comeBack()
                onEscaped: root.room.pause.menuWanted = true
            }
        }
        LazyLoader {
            id: menu

            anchors.fill: parent
            enabled: root.front === menu
            focus: enabled
            active: root.navigator.showsRoom && root.room.pause.menuShown
            visible: enabled
            sourceComponent: PauseMenu {
                launcher: root.launcher
                navigator: root.navigator
                practice: root.practice
                room: root.room
            }
        }
        LazyLoader {
            id: sheet

            anchors.fill: parent
            enabled: root.front === sheet
            focus: enabled
            active: root.showsCards && root.room.pause.cardsShown
            visible: enabled
            sourceComponent: CardSheet {
                run: root.replay.open ? root.board.run : root.room.run
                firstPlayerId: root.navigator.screen === Navigator.AtBat || !run.me.taken ? root.board.atBat.count.batter.playerId : run.me.playerId
                onClosed: root.room.pause.cardsWanted = false
            }
        }
        LazyLoader {
            id: clipDialog

            anchors.fill: parent
            enabled: root.front === clipDialog
            focus: enabled
            active: root.clips.view.shown
            visible: enabled
            sourceComponent: ClipDialog { clips: root.clips }
        }
        LazyLoader {
            id: notice

            anchors.fill: parent
            enabled: root.front === notice
            focus: enabled
            active: root.notices.current.title !== ""
            sourceComponent: NoticeDialog { notices: root.notices }
        }
        Toasts {
            anchors.fill: parent
            anchors.topMargin: root.shownScreen?.toastTop ?? 0
            oneByOne: root.shownScreen?.oneToast ?? false
            chat: root.room.chat
            navigator: root.navigator
            notices: root.notices
            pause: root.room.pause
        }
        CardTip { mouseInUse: root.input.lastDevice === "mouse" }
    }
}
