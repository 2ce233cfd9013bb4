pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The intro's card for the first pitcher.
IntroCard {
    id: root

    required property pitcherCard pitcher

    overline: qsTr("ON THE MOUND")
    title: pitcher.name
    accent: Theme.bad

    Heading {
        size: 26
        text: root.pitcher.mix
    }
    PerkText {
        words: root.pitcher.text
        font.pixelSize: Theme.largeText
    }
    Caption { text: qsTr("THE TELL") }
    Paragraph {
        text: root.pitcher.tell
        color: Theme.gold
    }
}
