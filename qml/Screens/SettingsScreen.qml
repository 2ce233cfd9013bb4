pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models

Page {
    id: root

    required property Game game

    title: qsTr("SETTINGS")
    dimmed: true
    mainButton: book.currentTab

    onBackPressed: game.back()

    TabBook {
        id: book

        TabPage {
            title: qsTr("GAME")
            sourceComponent: GameSettings { game: root.game }
        }
        TabPage {
            title: qsTr("CONTROLS")
            sourceComponent: ControlSettings { game: root.game }
        }
        TabPage {
            title: qsTr("SOUND")
            sourceComponent: SoundSettings { game: root.game }
        }
        TabPage {
            title: qsTr("PICTURE")
            sourceComponent: PictureSettings { game: root.game }
        }
        TabPage {
            title: qsTr("STREAMING")
            sourceComponent: StreamingSettings { game: root.game }
        }
    }
}
