pragma ComponentBehavior: Bound
import QtQuick

// Picks a league, from none up to the highest that is open.
Stepper {
    /// A leagueCard for each.
    property var leagues: []
    property int league: 0
    property int open: 0

    signal picked(league: int)

    text: league > 0 ? qsTr("%1 · %2").arg(league).arg(leagues[league - 1]?.name ?? "") : qsTr("NO LEAGUE")
    previousText: qsTr("LOWER LEAGUE")
    nextText: qsTr("HIGHER LEAGUE")
    hasPrevious: league > 0
    hasNext: league < open
    nextIsLocked: !hasNext && league < leagues.length

    onStepped: step => picked(league + step)
}
