pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The play that scored the most in the run: whose it was, and how its points came about.
LayoutColumn {
    id: root

    property bestPlayCard play

    spacing: 0

    Layout.fillHeight: false

    LayoutRow {
        spacing: 10

        Caption {
            stretch: false
            font.pixelSize: Math.min(Theme.smallText - 1, 14)
            text: qsTr("BEST PLAY · INNING %1").arg(root.play.inning)
        }
        PlayerName {
            player: root.play.batter
            size: 15

            Layout.preferredWidth: 100
        }
    }
    Heading {
        size: 28
        color: Theme.gold
        text: qsTr("%1 FT × %2 = %3").arg(Theme.number(root.play.feet)).arg(Theme.mult(root.play.mult)).arg(Theme.number(root.play.points))
    }
}
