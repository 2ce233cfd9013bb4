pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// A grid of things that meta points unlock, at the left of the batter's 3D model. The one last
// pointed at is tried on, and described below the grid.
LayoutColumn {
    id: root

    required property ClubhouseModel clubhouse
    property var unlocks: []
    property alias title: panel.title
    property alias columns: grid.columns
    /// An UnlockTile.
    property alias delegate: tiles.delegate
    /// More about the one that is shown, under its description.
    property alias details: details.data
    /// Follows its description.
    property string prompt
    property int shownIndex: 0
    readonly property unlockCard shown: unlocks[shownIndex] ?? blank
    property unlockCard blank

    function show(index: int): void {
        shownIndex = index;
        clubhouse.tryOn(shown.wareId);
    }

    spacing: Theme.gap
    transform: SlideIn { fromX: -60 }

    Component.onCompleted: clubhouse.tryOn("")

    Panel {
        id: panel

        note: qsTr("%1 OF %2 OWNED").arg(root.unlocks.filter(unlock => unlock.owned).length).arg(root.unlocks.length)

        Layout.fillHeight: true
        Layout.preferredHeight: 200
        Layout.maximumWidth: Theme.upright ? 520 : 720
        Layout.maximumHeight: Theme.upright ? implicitHeight : root.height
        Layout.alignment: Qt.AlignTop

        ScrollColumn {
            LayoutGrid {
                id: grid

                columnSpacing: 10
                rowSpacing: 10

                ViewRepeater {
                    id: tiles

                    of: root.unlocks
                }
            }
        }
    }
    Panel {
        visible: root.shown.wareId !== ""
        spacing: 0
        title: root.shown.name
        note: root.shown.shortBy > 0 ? qsTr("%1 · EARN %2 MORE POINTS IN RUNS").arg(root.shown.kind).arg(Theme.number(root.shown.shortBy)) : root.shown.kind

        Layout.maximumWidth: Theme.upright ? root.width : 720
        Layout.alignment: Qt.AlignBottom

        PerkText {
            fitHeight: 12 + 42 * Theme.textScale
            words: root.prompt ? root.shown.text + "\n" + root.prompt : root.shown.text
        }
        LayoutColumn {
            id: details

            Layout.fillHeight: false
        }
    }
}
