pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The intro's card for the park.
IntroCard {
    id: root

    required property runView run

    overline: qsTr("WELCOME TO")
    title: run.park.name

    PerkText {
        words: root.run.park.text
        font.pixelSize: Theme.largeText
    }
    PerkText {
        words: root.run.park.ball
        color: Theme.muted
    }
    LayoutRow {
        spacing: 34

        Stat {
            label: qsTr("DIFFICULTY")
            value: root.run.difficulty
        }
        Stat {
            label: qsTr("WIND")
            value: qsTr("%1 MPH").arg(root.run.park.windMph)
        }
        Stat {
            label: qsTr("FIRST GOAL")
            value: Theme.number(root.run.inning.goal)
            color: Theme.gold
        }
    }
}
