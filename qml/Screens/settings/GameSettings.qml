pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models

// The GAME page of the settings.
SettingList {
    id: root

    required property Navigator navigator
    required property PlayerModel player
    required property SettingsModel settings

    title: qsTr("HOW YOU PLAY")

    SettingRow {
        hint: qsTr("Your name, as teammates and the leaderboard show it.")

        NameField {
            player: root.player
        }
    }
    SettingRow {
        hint: qsTr("Slower pitches, a wider window and help with placing. Such a run stays off the leaderboard.")

        Toggle {
            text: qsTr("ASSIST")
            on: root.settings.assist
            onTriggered: root.settings.assist = !on
        }
    }
    SettingRow {
        hint: qsTr("Hold and let go, or press once to charge and again to swing.")

        Picker {
            text: qsTr("CHARGE")
            choices: [qsTr("HOLD"), qsTr("TOGGLE")]
            current: root.settings.chargeToggle ? 1 : 0
            onPicked: index => root.settings.chargeToggle = index === 1
        }
    }
    SettingRow {
        hint: qsTr("Good swings keep reading LATE? Measure your screen and controls.")

        Button {
            stretch: true
            text: qsTr("CALIBRATE LAG · %1 MS").arg(root.settings.lagMs)
            symbol: "clock"
            size: 21
            onTriggered: root.navigator.open(Navigator.Calibration)
        }
    }
    SettingRow {
        hint: qsTr("The match intro, the walk-up and the endings.")

        Toggle {
            text: qsTr("CUTSCENES")
            on: root.settings.cutscenes
            onTriggered: root.settings.cutscenes = !on
        }
    }
    SettingRow {
        hint: qsTr("No pitch is thrown to you while another window is in front.")

        Toggle {
            text: qsTr("PAUSE ON SWITCHING WINDOWS")
            on: root.settings.pauseOnSwitch
            onTriggered: root.settings.pauseOnSwitch = !on
        }
    }
}
