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
    /// Leaves out the pitches and the tell.
    property bool brief: false
    readonly property bool roomy: height > 240

    spacing: 8

    LayoutRow {
        spacing: 12

        Layout.fillHeight: false

        Portrait {
            face: root.pitcher.face
            size: root.brief ? 34 : 64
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
                visible: !root.brief
                fitHeight: 31
                text: root.pitcher.mix
                color: Theme.muted
                font.pixelSize: Theme.smallText
            }
        }
    }
    PerkText {
        fitHeight: root.brief ? 40 : 60
        words: Array.of(root.pitcher.text, root.pitcher.ball, root.brief ? "" : root.pitcher.tell).filter(line => line).join(root.roomy ? "\n\n" : " ")
        font.pixelSize: root.roomy ? Theme.largeText - 1 : Theme.bodyText
    }
}
