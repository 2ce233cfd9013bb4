import QtQuick
import Derby.Theme

// A card over a dimmed screen. Whoever opens it disables what lies under it.
FocusArea {
    id: root

    property string title
    property string text
    property color accent: Theme.gold
    property int cardWidth: 520
    default property alias content: column.data
    readonly property int innerWidth: cardWidth - 64
    /// A screen that loads under the dialog takes the focus for its main button, although it is disabled.
    readonly property bool lostFocus: enabled && visible && Window.active && !activeFocus

    anchors.fill: parent

    Accessible.role: Accessible.Dialog
    Accessible.name: title
    Accessible.description: text

    // The focus cannot be moved while the window is still handing it on.
    Timer {
        running: root.lostFocus
        interval: 0
        onTriggered: root.forceActiveFocus()
    }
    Rectangle {
        anchors.fill: parent
        color: Theme.scrim

        MouseArea {
            anchors.fill: parent
            hoverEnabled: true
            acceptedButtons: Qt.AllButtons
        }
    }
    Rectangle {
        anchors.centerIn: parent
        width: root.cardWidth
        height: column.height + 76
        radius: 14
        color: Theme.panel
        border.color: Theme.line
        transform: Entrance { fromY: 40 }

        Slab {
            x: 24
            y: -24
            width: head.width + 48
            height: 52
            color: root.accent

            Heading {
                id: head

                anchors.centerIn: parent
                width: Math.min(implicitWidth, root.innerWidth - 32)
                size: 38
                text: root.title
                color: Theme.night
            }
        }
        Column {
            id: column

            x: 32
            y: 48
            width: root.innerWidth
            spacing: 14

            Body {
                visible: root.text !== ""
                width: parent.width
                bottomPadding: 6
                text: root.text
                wrapMode: Text.Wrap
                font.pixelSize: Theme.largeText
            }
        }
    }
}
