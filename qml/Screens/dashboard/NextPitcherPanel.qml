pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

Panel {
    id: root

    required property inningCard inning

    padding: 10
    title: qsTr("NEXT PITCHER")
    note: qsTr("INNING %1").arg(inning.number)
    accent: inning.pitcher.boss ? Theme.bad : Theme.violet

    Portrait {
        face: root.inning.pitcher.face
        size: 56
        menacing: root.inning.pitcher.boss
    }
    Column {
        x: 66
        width: parent.width - x

        Heading {
            width: parent.width
            text: root.inning.pitcher.name
        }
        Heading {
            width: parent.width
            size: 20
            color: Theme.gold
            text: (root.inning.pitcher.boss ? qsTr("BOSS · GOAL %1") : qsTr("GOAL %1")).arg(Theme.number(root.inning.goal))
        }
    }
    PerkText {
        y: 66
        width: parent.width
        height: parent.height - y
        font.pixelSize: Theme.smallText
        words: Array.of(root.inning.pitcher.mix, root.inning.pitcher.text, root.inning.pitcher.ball).filter(line => line).join("\n\n")
    }
}
