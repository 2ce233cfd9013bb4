pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Between innings: who pitches next, and the goal.
Panel {
    id: root

    required property inningCard inning

    padding: 10
    title: qsTr("NEXT PITCHER")
    note: qsTr("INNING %1").arg(inning.number)
    accent: inning.pitcher.boss ? Theme.bad : Theme.violet

    LayoutRow {
        spacing: 10

        Layout.fillHeight: false

        Portrait {
            face: root.inning.pitcher.face
            boss: root.inning.pitcher.boss
        }
        LayoutColumn {
            spacing: 0

            Heading { text: root.inning.pitcher.name }
            Heading {
                size: 20
                color: Theme.gold
                text: (root.inning.pitcher.boss ? qsTr("BOSS · GOAL %1") : qsTr("GOAL %1")).arg(Theme.number(root.inning.goal))
            }
        }
    }
    PerkText {
        fitHeight: 60
        font.pixelSize: Theme.smallText
        words: Array.of(root.inning.pitcher.mix, root.inning.pitcher.text, root.inning.pitcher.ball).filter(line => line).join("\n\n")
    }
}
