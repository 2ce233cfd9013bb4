pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models

SettingList {
    id: root

    required property Game game
    readonly property settingsView view: game.settings.view
    readonly property var textSizes: [100, 125, 150]

    title: qsTr("WHAT YOU SEE")

    Setting {
        hint: qsTr("LOW is for machines with no graphics card. MEDIUM adds outlines. HIGH adds shadows, bloom and a full crowd.")

        Picker {
            anchors.fill: parent
            text: qsTr("QUALITY")
            choices: [qsTr("LOW"), qsTr("MEDIUM"), qsTr("HIGH")]
            current: root.view.quality
            onPicked: index => root.game.settings.setQuality(index)
        }
    }
    Setting {
        hint: qsTr("Fills the screen that the window is on.")

        Toggle {
            anchors.fill: parent
            text: qsTr("FULL SCREEN")
            on: root.view.fullScreen
            onTriggered: root.game.settings.setFullScreen(!on)
        }
    }
    Setting {
        hint: qsTr("Enlarges sentences like this one.")

        Picker {
            anchors.fill: parent
            text: qsTr("TEXT SIZE")
            choices: [qsTr("NORMAL"), qsTr("LARGE"), qsTr("LARGEST")]
            current: root.textSizes.filter(size => size <= root.view.textSize).length - 1
            onPicked: index => root.game.settings.setTextSize(root.textSizes[index])
        }
    }
    Setting {
        hint: qsTr("The picture jolts on hard contact.")

        Toggle {
            anchors.fill: parent
            text: qsTr("CAMERA SHAKE")
            on: root.view.shake
            onTriggered: root.game.settings.setShake(!on)
        }
    }
}
