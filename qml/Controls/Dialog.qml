import QtQuick
import Derby.Theme

// A card over a dimmed screen. Whoever opens it disables what lies under it.
FocusArea {
    id: root

    property string title
    property string text
    property color accent: Theme.gold
    property int cardWidth: 520
    default property alias content: card.content
    readonly property bool floating: true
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
    Panel {
        id: card

        anchors.centerIn: parent
        anchors.verticalCenterOffset: 10
        width: root.cardWidth * (1 + Theme.textScale) / 2
        contentTop: 48
        padding: 30
        spacing: 14
        radius: 14
        border.color: Theme.line
        transform: SlideIn { fromY: 40 }

        Paragraph {
            visible: root.text !== ""
            bottomPadding: 6
            text: root.text
            font.pixelSize: Theme.largeText
        }
    }
    SlantedRow {
        readonly property bool overhangs: true

        anchors.left: card.left
        anchors.leftMargin: 24
        anchors.verticalCenter: card.top
        width: Math.min(implicitWidth, card.width - 48)
        implicitHeight: 52
        color: root.accent
        transform: SlideIn { fromY: 40 }

        Heading {
            size: 38
            text: root.title
            color: Theme.night
        }
    }
}
