pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Theme

// One of the title's ways to play.
Pressable {
    id: root

    property string blurb
    property string symbol
    property color accent
    property bool main: false
    readonly property color ink: main ? Theme.night : Theme.cream
    readonly property bool slim: height < 80

    height: 96

    Accessible.description: blurb

    background: Item {
        Slab {
            visible: root.activeFocus
            anchors.fill: parent
            anchors.margins: -6
            radius: 11
            color: Theme.night
            edge: Theme.cream
            edgeWidth: 3
        }
        Slab {
            anchors.fill: parent
            color: root.main ? Theme.gold : root.lit ? Theme.raised : Theme.panel
        }
        Slab {
            x: -Theme.slant * (root.height - height) / 2
            y: root.height - height
            width: root.width
            height: root.slim ? 4 : 7
            radius: 3
            color: root.main ? Qt.darker(Theme.gold, 1.5) : root.accent
        }
    }

    Icon {
        x: root.width - width - 20
        y: root.slim ? 8 : 10
        icon: root.symbol
        size: root.slim ? 26 : 46
        color: root.main ? Theme.night : root.accent
        rotation: root.lit ? -10 : 0

        Behavior on rotation {
            NumberAnimation { duration: Theme.quickMs }
        }
    }
    Heading {
        x: 26
        y: root.slim ? 5 : 6
        width: root.width - 100
        height: root.slim ? 32 : 56
        size: root.slim ? 30 : 52
        text: root.text
        color: root.ink
    }
    Body {
        x: 22
        y: root.slim ? 36 : 56
        width: root.width - 40
        height: root.slim ? 22 : 28
        text: root.blurb
        color: root.main ? Theme.night : Theme.muted
        fontSizeMode: Text.Fit
        minimumPixelSize: 11
    }
}
