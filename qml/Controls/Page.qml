import QtQuick
import Derby.Theme

// A menu screen: a title on a slab at the top left, and BACK at the bottom left.
FocusArea {
    id: root

    property string title
    property string subtitle
    property string backText: qsTr("BACK")
    /// Quietens the park, under a screen that is full of cards.
    property bool dimmed: false
    /// Quietens only its left, under a column of cards that is this wide.
    property real backing: 0
    /// Where content may start, and where it must end.
    readonly property int contentTop: 96
    readonly property int contentBottom: height - 96

    signal backPressed

    onEscaped: backPressed()

    Accessible.role: Accessible.Pane
    Accessible.name: title

    Rectangle {
        visible: root.dimmed
        z: -2
        anchors.fill: parent
        // Thickest over the crowd, which would speckle the gaps between the cards.
        gradient: Gradient {
            GradientStop {
                position: 0.1
                color: Qt.alpha(Theme.veil, 0.55)
            }
            GradientStop {
                position: 0.45
                color: Qt.alpha(Theme.veil, 0.85)
            }
            GradientStop {
                position: 0.7
                color: Qt.alpha(Theme.veil, 0.85)
            }
            GradientStop {
                position: 1
                color: Qt.alpha(Theme.veil, 0.55)
            }
        }
    }
    Slab {
        visible: root.backing > 0
        z: -2
        x: -140
        width: root.backing + 216
        height: root.height
        slant: 0.06
        color: Theme.night
        transform: Entrance { fromX: -120 }
    }
    Row {
        x: Theme.margin
        y: 22
        spacing: 2
        transform: Entrance { fromX: -120 }

        Slab {
            width: 14
            height: 54
            radius: 2
            color: Theme.gold
        }
        Slab {
            width: head.width + note.width + (root.subtitle ? 64 : 46)
            height: 54
            color: Theme.night

            Heading {
                id: head

                x: 22
                height: 56
                size: 42
                text: root.title
            }
            Body {
                id: note

                x: head.x + head.width + 16
                width: Math.min(implicitWidth, 480)
                height: 54
                text: root.subtitle
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 13
                color: Theme.muted
            }
        }
    }
    Button {
        visible: root.backText !== ""
        x: Theme.margin + 4
        y: root.height - height - Theme.margin
        text: root.backText
        symbol: "left"
        onTriggered: root.backPressed()
    }
}
