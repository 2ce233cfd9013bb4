pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// A pitcher's face, name and habits.
Item {
    id: root

    property pitcherCard pitcher
    readonly property int faceSize: 64
    readonly property bool roomy: height > 240

    Portrait {
        face: root.pitcher.face
        size: root.faceSize
        menacing: root.pitcher.boss
    }
    Column {
        x: root.faceSize + 12
        width: root.width - x

        Row {
            spacing: 10

            Heading {
                height: 32
                size: 30
                text: root.pitcher.name
            }
            Chip {
                visible: root.pitcher.boss
                y: 3
                text: qsTr("BOSS")
                icon: "skull"
                color: Theme.bad
            }
        }
        Paragraph {
            width: parent.width
            height: root.faceSize - 32
            text: root.pitcher.mix
            color: Theme.muted
            font.pixelSize: Theme.smallText
        }
    }
    PerkText {
        y: root.faceSize + (root.roomy ? 16 : 8)
        width: root.width
        height: root.height - y
        words: Array.of(root.pitcher.text, root.pitcher.ball, root.pitcher.tell).filter(line => line).join(root.roomy ? "\n\n" : " ")
        font.pixelSize: root.roomy ? Theme.largeText - 1 : Theme.bodyText
    }
}
