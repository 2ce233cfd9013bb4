pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The list of recorded runs.
Page {
    id: root

    required property BroadcastModel broadcast
    required property Navigator navigator
    required property ReplayListModel replayList
    readonly property replayListView view: replayList.view
    property ReplayRow firstRow

    title: qsTr("REPLAYS")
    dimmed: true
    subtitle: qsTr("The last %1 MB are kept, and all that you star.").arg(view.budgetMegabytes)
    mainButton: firstRow ?? filter
    spacing: 11
    headerItems: Toggle {
        id: filter

        implicitHeight: 40
        text: qsTr("STARRED ONLY")
        on: root.view.starredOnly
        onTriggered: root.replayList.turnTo(1, !on)

        Layout.fillWidth: false
    }
    rightActions: LayoutRow {
        visible: root.view.pages > 1
        spacing: 10

        Button {
            text: qsTr("NEWER")
            available: root.view.page > 1
            onTriggered: root.replayList.turnTo(root.view.page - 1, root.view.starredOnly)
        }
        Chip {
            implicitHeight: 44
            color: Theme.night
            text: qsTr("%1 OF %2").arg(root.view.page).arg(root.view.pages)
        }
        Button {
            text: qsTr("OLDER")
            available: root.view.page < root.view.pages
            onTriggered: root.replayList.turnTo(root.view.page + 1, root.view.starredOnly)
        }
    }

    onBackPressed: navigator.back()
    Component.onCompleted: {
        replayList.turnTo(view.page, view.starredOnly);
        focusMain();
    }

    Panel {
        visible: rows.count === 0
        padding: 60

        Placeholder {
            icon: "camera"
            color: Theme.cream
            text: root.view.starredOnly ? qsTr("No replay has a star.") : qsTr("Every run that you play or watch is recorded, and will be listed here.")
        }
    }
    ViewRepeater {
        id: rows

        of: root.view.replays

        Entry {}
    }

    component Entry: LayoutRow {
        id: entry

        required property replayCard card
        required property int index

        spacing: 14
        transform: SlideIn { fromX: -120 }

        Component.onCompleted: if (index === 0) root.firstRow = tile

        ReplayRow {
            id: tile

            replay: entry.card
            onTriggered: root.broadcast.play(replay.path)
        }
        Button {
            implicitWidth: 116
            size: 20
            symbol: "star"
            chosen: entry.card.starred
            text: chosen ? qsTr("STARRED") : qsTr("STAR")
            onTriggered: root.replayList.setStarred(entry.card.path, !chosen)

            Layout.rightMargin: 4
        }
    }
}
