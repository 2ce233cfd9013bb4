pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

StoryCard {
    id: root

    required property pitcherCard pitcher

    kicker: qsTr("ON THE MOUND")
    title: pitcher.name
    accent: Theme.bad

    Heading {
        width: root.innerWidth
        size: 26
        text: root.pitcher.mix
    }
    PerkText {
        width: root.innerWidth
        words: root.pitcher.text
        font.pixelSize: Theme.largeText
    }
    Caption { text: qsTr("THE TELL") }
    Paragraph {
        width: root.innerWidth
        text: root.pitcher.tell
        color: Theme.gold
    }
}
