pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Theme

// The league of a solo run, and the handicaps that it adds up to.
Panel {
    id: root

    property alias leagues: stepper.leagues
    property alias league: stepper.league
    property alias open: stepper.open

    signal picked(league: int)

    spacing: 6
    title: qsTr("LEAGUE")
    note: qsTr("%1 OF %2 OPEN").arg(open).arg(leagues.length)

    LeagueStepper {
        id: stepper

        onPicked: league => root.picked(league)

        Layout.leftMargin: 4
        Layout.rightMargin: 4
    }
    PerkText {
        fitHeight: Math.min(210, (24 + 22 * Math.max(1, root.league)) * Theme.textScale)
        words: root.league > 0 ? Array.from(root.leagues).slice(0, root.league).map(each => each.text).join("\n") : qsTr("Each league adds a handicap to those below it. Win one to open the next.")
        color: root.league > 0 ? Theme.cream : Theme.muted
    }
}
