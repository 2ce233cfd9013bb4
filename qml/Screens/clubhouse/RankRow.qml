pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

Rectangle {
    id: root

    required property int index
    required property rankCard card

    width: 792
    height: 44
    radius: 6
    color: index === 0 ? Theme.raised : Theme.night

    Heading {
        width: 44
        height: root.height + 2
        horizontalAlignment: Text.AlignHCenter
        text: root.index + 1
        color: root.index === 0 ? Theme.gold : Theme.muted
    }
    Portrait {
        x: 44
        y: 4
        size: 36
        face: root.card.batter.face
        Accessible.role: Accessible.Graphic
        Accessible.name: root.card.batter.name
    }
    Name {
        x: 90
        width: 224
        height: root.height
        text: root.card.name
    }
    Body {
        x: 320
        y: 2
        width: 260
        height: 22
        text: qsTr("%1 · %2").arg(root.card.park).arg(root.card.difficulty)
        font.pixelSize: Theme.smallText
    }
    Caption {
        x: 320
        y: 22
        height: 20
        text: qsTr("SEED %1").arg(root.card.seed)
    }
    Chip {
        x: 584
        y: 10
        color: root.card.won ? Theme.good : Theme.line
        icon: root.card.won ? "trophy" : ""
        text: root.card.won ? qsTr("WON") : qsTr("%1 CLEARED").arg(root.card.inningsCleared)
    }
    Heading {
        x: root.width - width - 12
        width: 104
        height: root.height + 2
        horizontalAlignment: Text.AlignRight
        text: Theme.number(root.card.score)
        color: Theme.gold
    }
}
