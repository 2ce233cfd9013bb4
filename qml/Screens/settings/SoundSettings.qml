pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models

SettingList {
    id: root

    required property Game game
    readonly property settingsView view: game.settings.view

    title: qsTr("VOLUMES")

    Setting {
        hint: qsTr("Everything.")

        Slider {
            anchors.fill: parent
            text: qsTr("MASTER")
            value: root.view.masterVolume
            onMoved: value => root.game.settings.setMasterVolume(value)
        }
    }
    Setting {
        hint: qsTr("The bat, the ball, the organ and the buttons.")

        Slider {
            anchors.fill: parent
            text: qsTr("EFFECTS")
            value: root.view.effectsVolume
            onMoved: value => root.game.settings.setEffectsVolume(value)
        }
    }
    Setting {
        hint: qsTr("In the menus and the shop.")

        Slider {
            anchors.fill: parent
            text: qsTr("MUSIC")
            value: root.view.musicVolume
            onMoved: value => root.game.settings.setMusicVolume(value)
        }
    }
    Setting {
        hint: qsTr("The murmur, the cheers and the groans.")

        Slider {
            anchors.fill: parent
            text: qsTr("CROWD")
            value: root.view.crowdVolume
            onMoved: value => root.game.settings.setCrowdVolume(value)
        }
    }
}
