pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

StoryCard {
    id: root

    required property runView run

    kicker: qsTr("WELCOME TO")
    title: run.park.name

    PerkText {
        width: root.innerWidth
        words: root.run.park.text
        font.pixelSize: Theme.largeText
    }
    PerkText {
        width: root.innerWidth
        words: root.run.park.ball
        color: Theme.muted
    }
    Row {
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
