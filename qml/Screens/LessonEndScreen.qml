pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

Page {
    id: root

    required property Navigator navigator
    required property PracticeModel practice
    required property SettingsModel settings

    title: qsTr("LESSON DONE")
    backText: qsTr("MAIN MENU")
    mainButton: solo

    onBackPressed: navigator.back()

    Panel {
        x: Theme.margin
        anchors.verticalCenter: parent.verticalCenter
        width: 720
        height: words.height + 2 * padding
        padding: 28
        transform: Entrance { fromX: -120 }

        Column {
            id: words

            width: parent.width
            spacing: 16

            Heading {
                width: parent.width
                size: 72
                text: qsTr("YOU’RE A SLUGGER")
            }
            Stat {
                label: qsTr("YOUR LONGEST HOME RUN")
                value: qsTr("%1 FT").arg(root.practice.lesson.longestFt)
                color: Theme.gold
                size: 64
            }
            Body {
                width: parent.width
                font.pixelSize: Theme.largeText
                wrapMode: Text.Wrap
                text: qsTr("In a run, every foot is a point. Reach each inning’s goal before your outs run out, then shop for items that multiply your score.")
            }
            Setting {
                hint: qsTr("The lesson had it on.")

                Toggle {
                    anchors.fill: parent
                    text: qsTr("ASSIST: SLOWER, KINDER PITCHES")
                    on: root.settings.assist
                    onTriggered: root.settings.assist = !on
                }
            }
        }
    }
    CornerButton {
        id: solo

        text: qsTr("PLAY SOLO")
        symbol: "play"
        onTriggered: {
            const navigator = root.navigator;
            navigator.back();
            navigator.open(Navigator.Solo);
        }
    }
}
