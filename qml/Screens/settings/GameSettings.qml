pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models

SettingList {
    id: root

    required property Navigator navigator
    required property PlayerModel player
    required property SettingsModel settings

    title: qsTr("HOW YOU PLAY")

    Setting {
        hint: qsTr("Your name, as teammates and the leaderboard show it.")

        NameField {
            anchors.fill: parent
            player: root.player
        }
    }
    Setting {
        hint: qsTr("Slower pitches, a wider window and help with placing. Such a run stays off the leaderboard.")

        Toggle {
            anchors.fill: parent
            text: qsTr("ASSIST")
            on: root.settings.assist
            onTriggered: root.settings.assist = !on
        }
    }
    Setting {
        hint: qsTr("Hold and let go, or press once to charge and again to swing.")

        Picker {
            anchors.fill: parent
            text: qsTr("CHARGE")
            choices: [qsTr("HOLD"), qsTr("TOGGLE")]
            current: root.settings.chargeToggle ? 1 : 0
            onPicked: index => root.settings.chargeToggle = index === 1
        }
    }
    Setting {
        hint: qsTr("Good swings keep reading LATE? Measure your screen and controls.")

        Button {
            anchors.fill: parent
            text: qsTr("CALIBRATE LAG · %1 MS").arg(root.settings.lagMs)
            symbol: "clock"
            size: 21
            onTriggered: root.navigator.open(Navigator.Calibration)
        }
    }
    Setting {
        hint: qsTr("The match intro, the walk-up and the endings.")

        Toggle {
            anchors.fill: parent
            text: qsTr("CUTSCENES")
            on: root.settings.cutscenes
            onTriggered: root.settings.cutscenes = !on
        }
    }
    Setting {
        hint: qsTr("No pitch is thrown to you while another window is in front.")

        Toggle {
            anchors.fill: parent
            text: qsTr("PAUSE ON SWITCHING WINDOWS")
            on: root.settings.pauseOnSwitch
            onTriggered: root.settings.pauseOnSwitch = !on
        }
    }
}
