pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models

Page {
    id: root

    required property PlayerInput input
    required property LobbyModel lobby
    required property Navigator navigator
    required property PlayerModel player
    required property SettingsModel settings
    required property StreamModel stream

    title: qsTr("SETTINGS")
    dimmed: true
    mainButton: book.currentTab

    onBackPressed: navigator.back()

    TabBook {
        id: book

        TabPage {
            title: qsTr("GAME")
            sourceComponent: GameSettings {
                navigator: root.navigator
                player: root.player
                settings: root.settings
            }
        }
        TabPage {
            title: qsTr("CONTROLS")
            sourceComponent: ControlSettings {
                input: root.input
                settings: root.settings
            }
        }
        TabPage {
            title: qsTr("SOUND")
            sourceComponent: SoundSettings { settings: root.settings }
        }
        TabPage {
            title: qsTr("PICTURE")
            sourceComponent: PictureSettings { settings: root.settings }
        }
        TabPage {
            title: qsTr("STREAMING")
            sourceComponent: StreamingSettings {
                lobby: root.lobby
                settings: root.settings
                stream: root.stream
            }
        }
    }
}
