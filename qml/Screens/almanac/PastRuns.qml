pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The player's latest runs, and the chosen one's build, seed and replay.
LayoutGrid {
    id: root

    required property AlmanacModel almanac
    /// The run that is chosen at first. Without one, it is the latest.
    property string firstRunId
    readonly property var runs: Array.from(almanac.view.pastRuns)
    property int shownIndex: Math.max(0, runs.findIndex(run => run.runId === firstRunId))
    readonly property pastRunCard shown: runs[shownIndex] ?? blank
    readonly property string shownId: shown.runId
    property pastRunCard blank
    /// As AlmanacModel.replaysOf() gives them, or empty until they have been looked for.
    property list<string> replays

    columns: Theme.upright ? 1 : 2
    columnSpacing: 10
    rowSpacing: 10
    transform: SlideIn { fromY: 60 }

    onShownIdChanged: {
        replays = [];
        search.restart();
    }

    // The search reads files, so it waits for the choice to rest.
    Timer {
        id: search

        running: true
        interval: 150
        onTriggered: root.replays = root.almanac.replaysOf(root.shownId)
    }
    Panel {
        title: qsTr("PAST RUNS")

        Layout.fillHeight: true
        Layout.preferredWidth: 700
        Layout.preferredHeight: 200

        Placeholder {
            visible: root.runs.length === 0
            icon: "clock"
            text: qsTr("Finish a run, and it is written down here.")
        }
        ScrollColumn {
            visible: root.runs.length > 0
            spacing: 8

            ViewRepeater {
                of: root.runs

                PastRunRow {
                    required property int index

                    chosen: index === root.shownIndex
                    onTriggered: root.shownIndex = index
                }
            }
        }
    }
    Panel {
        visible: root.runs.length > 0
        title: root.shown.outcome
        note: qsTr("SEED %1").arg(root.shown.seed)
        accent: root.shown.won ? Theme.good : Theme.bad

        Layout.fillHeight: !Theme.upright
        Layout.preferredWidth: 510
        Layout.preferredHeight: Theme.upright ? 440 : 200

        BodyText { text: root.shown.players > 1 ? qsTr("%1, in a team of %2").arg(root.shown.batter.name).arg(root.shown.players) : qsTr("%1, solo").arg(root.shown.batter.name) }
        BuildRow {
            size: 52
            of: root.shown.build
        }
        Paragraph {
            fitHeight: 40
            text: root.shown.buildNames
        }
        Paragraph {
            visible: text !== ""
            color: Theme.muted
            font.pixelSize: Theme.smallText
            text: Array.of(root.shown.obstacle, root.replays.length > 0 && !root.replays[0] && !root.replays[1] ? qsTr("Its replay is no longer kept.") : "").filter(part => part).join(" ")
        }
        LayoutGrid {
            columns: 2
            columnSpacing: 14
            rowSpacing: 12

            Layout.fillHeight: false
            Layout.leftMargin: 4
            Layout.rightMargin: 4

            Action {
                available: root.shown.obstacle === ""
                text: qsTr("PLAY THIS SEED")
                symbol: "play"
                onTriggered: root.almanac.playAgain(root.shownId)
            }
            CopyAction {
                value: root.shown.seed
                label: qsTr("COPY SEED")
            }
            Action {
                visible: !!root.replays[0]
                text: qsTr("WATCH REPLAY")
                symbol: "camera"
                onTriggered: root.almanac.watch(root.shownId, root.replays[0])
            }
            Action {
                visible: !!root.replays[1]
                text: qsTr("WATCH EXTRA INNINGS")
                symbol: "camera"
                onTriggered: root.almanac.watch(root.shownId, root.replays[1])
            }
            CopyAction {
                value: root.shown.share
                label: qsTr("COPY RESULT")
            }
        }
    }

    component Action: Button {
        stretch: true

        Layout.preferredWidth: 100
    }

    component CopyAction: CopyButton {
        stretch: true

        Layout.preferredWidth: 100

        onCopyWanted: value => root.almanac.copy(value)
    }
}
