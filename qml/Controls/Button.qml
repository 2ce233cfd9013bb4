import QtQuick
import QtQuick.Layouts
import Derby.Theme

// A slanted button with a label, a symbol or both.
Pressable {
    id: root

    /// The screen's one primary button, drawn in gold.
    property bool main: false
    property bool danger: false
    /// Lit as the chosen one of several.
    property bool chosen: false
    property string symbol
    /// Only the symbol is drawn; the text still names the button.
    property bool bare: false
    /// In a layout, it takes spare width.
    property bool stretch: false
    /// The width that it asks for even when its label is short.
    property real baseWidth: 0
    property int size: Math.round(implicitHeight * 0.55)

    readonly property color tone: !available ? Theme.night : main ? Theme.gold : chosen ? Theme.cream : danger && lit ? "#C93A48" : lit ? Theme.line : Theme.raised
    readonly property color ink: !available ? Theme.muted : main || chosen ? Theme.night : Theme.cream
    readonly property real symbolWidth: symbol ? mark.width + 8 : 0

    implicitHeight: main ? 58 : 44
    implicitWidth: Math.ceil(Math.max(baseWidth, bare ? implicitHeight + 4 : label.implicitWidth + symbolWidth + implicitHeight * 0.9))

    Layout.fillWidth: !bare
    Layout.maximumWidth: stretch ? Infinity : implicitWidth

    background: Item {
        SlantedBox {
            visible: root.activeFocus
            anchors.fill: parent
            anchors.margins: -5
            radius: 9
            color: Theme.night
            edge: Theme.cream
            edgeWidth: 3
        }
        SlantedBox {
            anchors.fill: parent
            color: Qt.darker(root.tone, 1.55)
        }
        SlantedBox {
            anchors.fill: parent
            anchors.leftMargin: Theme.slant * 2
            anchors.rightMargin: -Theme.slant * 2
            anchors.bottomMargin: 4
            color: root.main && root.hovered ? Qt.lighter(root.tone, 1.15) : root.tone
        }
    }

    Row {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -2
        spacing: 8

        Icon {
            id: mark

            visible: root.symbol !== ""
            anchors.verticalCenter: parent.verticalCenter
            icon: root.symbol
            size: root.bare ? root.size : root.size * 0.8
            color: root.ink
        }
        Heading {
            id: label

            visible: !root.bare
            width: Math.min(implicitWidth, root.width - root.symbolWidth - 16)
            height: root.height
            text: root.text
            size: root.size
            color: root.ink
            Accessible.ignored: true
        }
    }
}
