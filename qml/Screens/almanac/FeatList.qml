pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Theme

// Feats, with the progress toward each and the cards that it opens.
Panel {
    id: root

    /// A featCard for each.
    required property var feats

    transform: SlideIn { fromY: 60 }

    Placeholder {
        visible: root.feats.length === 0
        icon: "trophy"
        text: qsTr("This game’s content has no feats.")
    }
    ScrollColumn {
        visible: root.feats.length > 0

        LayoutGrid {
            columns: Theme.upright ? 1 : 2
            columnSpacing: 10
            rowSpacing: 10

            ViewRepeater {
                of: root.feats

                FeatTile {}
            }
        }
    }
}
