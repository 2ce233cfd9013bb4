pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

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

    onBackPressed: navigator.back()
    Component.onCompleted: {
        replayList.turnTo(view.page, view.starredOnly);
        focusMain();
    }

    Toggle {
        id: filter

        x: root.width - width - Theme.margin
        y: 29
        width: 230
        text: qsTr("STARRED ONLY")
        on: root.view.starredOnly
        onTriggered: root.replayList.turnTo(1, !on)
    }
    Note {
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.contentTop + 60
        maxWidth: 800
        icon: "camera"
        text: rows.count > 0 ? "" : root.view.starredOnly ? qsTr("No replay has a star.") : qsTr("Every run that you play or watch is recorded, and will be listed here.")
    }
    Column {
        id: list

        x: Theme.margin
        y: root.contentTop
        width: root.width - 2 * x
        spacing: 11
        transform: Entrance { fromX: -120 }

        ViewRepeater {
            id: rows

            of: root.view.replays

            Entry {}
        }
    }
    Row {
        visible: root.view.pages > 1
        x: root.width - width - Theme.margin - 4
        y: root.height - height - Theme.margin
        spacing: 10

        Button {
            text: qsTr("NEWER")
            available: root.view.page > 1
            onTriggered: root.replayList.turnTo(root.view.page - 1, root.view.starredOnly)
        }
        Chip {
            height: 44
            color: Theme.night
            text: qsTr("%1 OF %2").arg(root.view.page).arg(root.view.pages)
        }
        Button {
            text: qsTr("OLDER")
            available: root.view.page < root.view.pages
            onTriggered: root.replayList.turnTo(root.view.page + 1, root.view.starredOnly)
        }
    }

    component Entry: Row {
        id: entry

        required property replayCard card
        required property int index

        spacing: 14

        Component.onCompleted: if (index === 0) root.firstRow = tile

        ReplayRow {
            id: tile

            width: list.width - 130
            replay: entry.card
            onTriggered: root.broadcast.play(replay.path)
        }
        Button {
            y: 16
            width: 112
            size: 20
            symbol: "star"
            chosen: entry.card.starred
            text: chosen ? qsTr("STARRED") : qsTr("STAR")
            onTriggered: root.replayList.setStarred(entry.card.path, !chosen)
        }
    }
}
