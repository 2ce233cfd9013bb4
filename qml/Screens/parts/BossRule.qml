pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// A boss's rule in a line or two, beside their face.
Rectangle {
    id: root

    property pitcherCard pitcher
    /// Goes above the rule, if there is room for it.
    property string caption
    /// A card has switched the rule off.
    property bool off: false

    implicitWidth: 440
    implicitHeight: caption ? 94 : 60
    radius: Theme.radius
    color: Theme.night
    border.color: off ? Theme.good : Theme.bad

    LayoutRow {
        anchors.fill: parent
        anchors.margins: 4
        anchors.leftMargin: 6
        anchors.rightMargin: 8
        spacing: 8

        Portrait {
            size: 42
            face: root.pitcher.face
            boss: true
        }
        LayoutColumn {
            spacing: 0

            Heading {
                visible: text !== ""
                size: 19
                text: root.caption
                color: Theme.bad
            }
            PerkText {
                fitHeight: 40
                verticalAlignment: Text.AlignVCenter
                font.pixelSize: Theme.smallText + 1
                words: root.off ? qsTr("%1’s rule is off.").arg(root.pitcher.name) : root.pitcher.text
            }
        }
    }
}
