pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// A batter's or a pitcher's rule, on the sheet of cards.
Tile {
    id: root

    property faceCard face
    property bool boss: false
    property string words

    implicitHeight: row.implicitHeight + 16
    color: lit ? Theme.raised : Theme.night
    edge: Theme.raised

    Layout.fillWidth: true

    Accessible.description: words

    LayoutRow {
        id: row

        anchors.left: parent.left
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: 8
        spacing: 10

        Portrait {
            size: 48
            face: root.face
            boss: root.boss

            Layout.alignment: Qt.AlignTop
        }
        LayoutColumn {
            spacing: 1

            Layout.fillHeight: false

            Heading {
                size: 23
                text: root.text
            }
            PerkText { words: root.words }
        }
    }
}
