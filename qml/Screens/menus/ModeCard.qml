pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Theme

// A game mode's card on the title screen.
Pressable {
    id: root

    property string description
    property string symbol
    property color accent
    property bool main: false
    readonly property color ink: main ? Theme.night : Theme.cream
    property bool slim: false

    implicitWidth: 290
    implicitHeight: slim ? 68 : 96

    Layout.fillWidth: true

    Accessible.description: description

    background: Item {
        SlantedBox {
            visible: root.activeFocus
            anchors.fill: parent
            anchors.margins: -6
            radius: 11
            color: Theme.night
            edge: Theme.cream
            edgeWidth: 3
        }
        SlantedBox {
            anchors.fill: parent
            color: root.main ? Theme.gold : root.lit ? Theme.raised : Theme.panel
        }
        SlantedBox {
            anchors.bottom: parent.bottom
            anchors.left: parent.left
            anchors.leftMargin: -Theme.slant * (root.height - height) / 2
            width: root.width
            height: root.slim ? 4 : 7
            radius: 3
            color: root.main ? Qt.darker(Theme.gold, 1.5) : root.accent
        }
    }

    LayoutColumn {
        anchors.fill: parent
        anchors.leftMargin: 22
        anchors.rightMargin: 18
        anchors.topMargin: 4
        anchors.bottomMargin: root.slim ? 8 : 12
        spacing: 0

        LayoutRow {
            spacing: 8

            Layout.fillHeight: false
            Layout.leftMargin: 4

            Heading {
                size: root.slim ? 30 : 52
                minimumPixelSize: 14
                text: root.text
                color: root.ink

                Layout.preferredHeight: root.slim ? 32 : 54
            }
            Icon {
                icon: root.symbol
                size: root.slim ? 26 : 46
                color: root.main ? Theme.night : root.accent
                rotation: root.lit ? -10 : 0

                Behavior on rotation {
                    NumberAnimation { duration: Theme.quickMs }
                }
            }
        }
        Paragraph {
            fitHeight: 20
            verticalAlignment: Text.AlignVCenter
            text: root.description
            color: root.main ? Theme.night : Theme.muted
        }
    }
}
