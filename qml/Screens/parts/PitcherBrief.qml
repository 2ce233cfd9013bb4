pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// A pitcher's face, name and habits.
LayoutColumn {
    id: root

    property pitcherCard pitcher
    readonly property bool roomy: height > 240

    spacing: 8

    LayoutRow {
        spacing: 12

        Layout.fillHeight: false

        Portrait {
            face: root.pitcher.face
            size: 64
            boss: root.pitcher.boss
        }
        LayoutColumn {
            spacing: 0

            LayoutRow {
                spacing: 10

                Layout.fillHeight: false

                Heading {
                    stretch: false
                    size: 30
                    text: root.pitcher.name
                }
                Chip {
                    visible: root.pitcher.boss
                    text: qsTr("BOSS")
                    icon: "skull"
                    color: Theme.bad
                }
            }
            Paragraph {
                fitHeight: 31
                text: root.pitcher.mix
                color: Theme.muted
                font.pixelSize: Theme.smallText
            }
        }
    }
    PerkText {
        fitHeight: 60
        words: Array.of(root.pitcher.text, root.pitcher.ball, root.pitcher.tell).filter(line => line).join(root.roomy ? "\n\n" : " ")
        font.pixelSize: root.roomy ? Theme.largeText - 1 : Theme.bodyText
    }
}
