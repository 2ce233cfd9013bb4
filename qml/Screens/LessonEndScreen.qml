pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Follows the lesson, and leads on to a solo run.
Page {
    id: root

    required property Navigator navigator
    required property PracticeModel practice
    required property SettingsModel settings

    title: qsTr("LESSON DONE")
    backText: qsTr("MAIN MENU")
    mainButton: solo
    rightActions: CornerButton {
        id: solo

        text: qsTr("PLAY SOLO")
        symbol: "play"
        onTriggered: {
            const navigator = root.navigator;
            navigator.back();
            navigator.open(Navigator.Solo);
        }
    }

    onBackPressed: navigator.back()

    Item {
        Layout.fillWidth: true
        Layout.fillHeight: true

        Panel {
            // In an upright window it stays clear of the batter, who stands in the middle.
            anchors.top: parent.top
            anchors.topMargin: Theme.upright ? 0 : (parent.height - height) / 2
            width: Theme.upright ? parent.width : 560 + 160 * Theme.textScale
            padding: 28
            spacing: 16
            transform: SlideIn { fromX: -120 }

            Heading {
                size: 72
                text: qsTr("YOU’RE A SLUGGER")
            }
            Stat {
                label: qsTr("YOUR LONGEST HOME RUN")
                value: qsTr("%1 FT").arg(root.practice.lesson.longestFt)
                color: Theme.gold
                size: 64
            }
            Paragraph {
                font.pixelSize: Theme.largeText
                text: qsTr("In a run, every foot is a point. Reach each inning’s goal before your outs run out, then shop for items that multiply your score.")
            }
            SettingRow {
                hint: qsTr("The lesson had it on.")

                Toggle {
                    text: qsTr("ASSIST: SLOWER, KINDER PITCHES")
                    on: root.settings.assist
                    onTriggered: root.settings.assist = !on
                }
            }
        }
    }
}
