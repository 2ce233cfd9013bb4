pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// What a daily run or a challenge is played with: its park, its batter, its rule and its kit.
LayoutRow {
    id: root

    property setRunCard run
    property int pictureWidth: 150

    spacing: 14

    Layout.fillHeight: false

    ParkPicture {
        park: root.run.park

        Layout.preferredWidth: root.pictureWidth
        Layout.alignment: Qt.AlignTop

        Portrait {
            anchors.right: parent.right
            anchors.bottom: parent.bottom
            anchors.margins: 4
            size: root.pictureWidth / 3.4
            face: root.run.batter.face
        }
    }
    LayoutColumn {
        spacing: 2

        Layout.fillHeight: false
        Layout.alignment: Qt.AlignTop

        Heading {
            size: 26
            color: Theme.gold
            text: root.run.name
        }
        Caption { text: qsTr("%1 · %2 · %3").arg(root.run.park.name).arg(root.run.difficultyName).arg(root.run.batter.name) }
        PerkText { words: root.run.text }
        BuildRow {
            visible: root.run.kit.length > 0
            size: 30
            of: root.run.kit
        }
    }
}
