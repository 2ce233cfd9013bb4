pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// Wares in a grid, beside the turntable. The one last pointed at is tried on and described.
Item {
    id: root

    required property ClubhouseModel clubhouse
    property var wares: []
    property alias title: panel.title
    property alias columns: grid.columns
    /// A WareTile.
    property alias delegate: each.delegate
    /// More about the ware, under its sentence.
    property alias details: details.data
    /// Follows the ware's sentence.
    property string prompt
    property int detailsHeight: 0
    property int shownIndex: 0
    readonly property wareCard shown: wares[shownIndex] ?? blank
    readonly property real tileWidth: (grid.width + grid.spacing) / grid.columns - grid.spacing
    property wareCard blank

    function show(index: int): void {
        shownIndex = index;
        clubhouse.tryOn(shown.wareId);
    }

    Component.onCompleted: clubhouse.tryOn("")

    Panel {
        id: panel

        width: 720
        height: root.height - about.height - Theme.gap
        note: qsTr("%1 OF %2 OWNED").arg(root.wares.filter(ware => ware.owned).length).arg(root.wares.length)
        transform: Entrance { fromX: -60 }

        Scroller {
            Grid {
                id: grid

                width: parent.width
                spacing: 10

                ViewRepeater {
                    id: each

                    of: root.wares
                }
            }
        }
    }
    Panel {
        id: about

        visible: root.shown.wareId !== ""
        y: root.height - height
        width: panel.width
        height: 112 + root.detailsHeight
        title: root.shown.name
        note: root.shown.shortBy > 0 ? qsTr("%1 · EARN %2 MORE POINTS IN RUNS").arg(root.shown.kind).arg(Theme.number(root.shown.shortBy)) : root.shown.kind
        transform: Entrance { fromX: -60 }

        PerkText {
            width: parent.width
            height: 54
            words: root.prompt ? root.shown.text + "\n" + root.prompt : root.shown.text
        }
        Item {
            id: details

            y: 54
            width: parent.width
            height: root.detailsHeight
        }
    }
}
