pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The canvas, the screen that is up, and whatever lies over it.
FocusScope {
    id: root

    required property Game game
    readonly property RoomModel room: game.room
    readonly property string screen: game.screen
    readonly property bool inRoom: screen === room.screen
    /// The one layer that takes input.
    readonly property Item front: notice.active ? notice : menu.active ? menu : away.active ? away : page
    property list<Component> prepared

    function showScreen(): void {
        page.setSource(`${screen}Screen.qml`, {"game": game});
    }

    focus: true

    onScreenChanged: showScreen()

    Binding {
        target: Theme
        property: "unit"
        value: Math.max(0.1, Math.min(root.width / Theme.canvasWidth, root.height / Theme.canvasHeight))
    }
    Binding {
        target: Theme
        property: "textScale"
        value: root.game.textScale
    }
    Binding {
        target: Theme
        property: "discreet"
        value: root.game.broadcast.stream.view.streamerMode
    }
    // It goes with the main window, or closing that would not end the game.
    Loader {
        readonly property bool wanted: root.game.broadcast.stream.view.keyWindow > 0 && root.Window.visibility !== Window.Hidden

        onWantedChanged: setSource(wanted ? "KeyWindow.qml" : "", {"game": root.game})
    }
    Binding {
        target: root.game.input
        property: "pointerOnButton"
        value: Feedback.hovered !== null && Feedback.hovered.visible
    }
    Binding {
        target: root.game
        property: "crowded"
        value: (page.item as Page)?.dimmed ?? false
    }
    Connections {
        target: Feedback

        function onFocused(): void { root.game.soundtrack.focused(); }
        function onPressed(): void { root.game.soundtrack.pressed(); }
        function onRefused(): void { root.game.soundtrack.refused(); }
    }
    // Compiles a run's screens in the background, once the first screen is taking input.
    Timer {
        running: true
        interval: 800
        onTriggered: root.prepared = Array.of("Map", "Cutscene", "AtBat", "Shop", "Results").map(name => Qt.createComponent(`${name}Screen.qml`, Component.Asynchronous))
    }

    Item {
        width: Math.max(Theme.canvasWidth, root.width / Theme.unit)
        height: Math.max(Theme.canvasHeight, root.height / Theme.unit)
        scale: Theme.unit
        transformOrigin: Item.TopLeft

        Loader {
            id: page

            anchors.fill: parent
            enabled: root.front === page
            focus: enabled
        }
        Lazy {
            anchors.fill: parent
            active: root.room.screen !== ""
            sourceComponent: StatusBanner { game: root.game }
        }
        Lazy {
            id: away

            anchors.fill: parent
            enabled: root.front === away
            focus: enabled
            active: root.inRoom && root.room.status.away
            visible: enabled
            sourceComponent: AwayDialog { room: root.room }
        }
        Lazy {
            id: menu

            anchors.fill: parent
            enabled: root.front === menu
            focus: enabled
            active: root.inRoom && root.room.pause.menuShown
            visible: enabled
            sourceComponent: PauseMenu { game: root.game }
        }
        Lazy {
            id: notice

            anchors.fill: parent
            enabled: root.front === notice
            focus: enabled
            active: root.game.notices.current.title !== ""
            sourceComponent: NoticeDialog { notices: root.game.notices }
        }
        Toasts {
            anchors.fill: parent
            game: root.game
        }
    }
}
