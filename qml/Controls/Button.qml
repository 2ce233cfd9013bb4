import QtQuick
import Derby.Theme

Pressable {
    id: root

    /// Gold. A screen has one.
    property bool main: false
    property bool danger: false
    /// Lit as the chosen one of several.
    property bool chosen: false
    property string symbol
    /// Only the symbol is drawn; the text still names the button.
    property bool bare: false
    property int size: Math.round(height * 0.55)

    readonly property color tone: !available ? Theme.night : main ? Theme.gold : chosen ? Theme.cream : danger && lit ? "#C93A48" : lit ? Theme.line : Theme.raised
    readonly property color ink: !available ? Theme.muted : main || chosen ? Theme.night : Theme.cream

    implicitHeight: main ? 58 : 44
    implicitWidth: bare ? height + 4 : label.implicitWidth + (symbol ? mark.width + 8 : 0) + height * 0.9

    background: Item {
        Slab {
            visible: root.activeFocus
            anchors.fill: parent
            anchors.margins: -5
            radius: 9
            color: Theme.night
            edge: Theme.cream
            edgeWidth: 3
        }
        Slab {
            anchors.fill: parent
            color: Qt.darker(root.tone, 1.55)
        }
        Slab {
            x: Theme.slant * 2
            width: parent.width
            height: parent.height - 4
            color: root.main && root.hovered ? Qt.lighter(root.tone, 1.15) : root.tone
        }
    }

    Row {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -1
        spacing: 8

        Icon {
            id: mark

            visible: root.symbol !== ""
            anchors.verticalCenter: parent.verticalCenter
            anchors.verticalCenterOffset: -1
            icon: root.symbol
            size: root.bare ? root.size : root.size * 0.8
            color: root.ink
        }
        Heading {
            id: label

            visible: !root.bare
            width: Math.min(implicitWidth, root.width - (root.symbol ? mark.width + 8 : 0) - 16)
            height: root.height
            text: root.text
            size: root.size
            color: root.ink
            Accessible.ignored: true
        }
    }
}
