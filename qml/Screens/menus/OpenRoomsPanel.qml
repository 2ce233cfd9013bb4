pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The rooms that need no invite: those on the local network, and the gateway's public ones.
Panel {
    id: root

    required property OpenRoomsModel openRooms
    required property bool hasGateway

    signal picked(invite: string)

    function applyFilter(): void {
        openRooms.filter(words.text, openSeats.on);
    }

    title: hasGateway ? qsTr("OPEN ROOMS") : qsTr("ON THIS NETWORK")

    Component.onCompleted: openRooms.listenFor(root)

    LayoutRow {
        visible: root.openRooms.total > 1 || words.text !== "" || openSeats.on
        spacing: 10

        Layout.fillHeight: false

        Field {
            id: words

            implicitWidth: 200
            implicitHeight: 46
            placeholderText: qsTr("Filter")

            Accessible.name: qsTr("Filter by host, park or difficulty")

            onTextChanged: root.applyFilter()
        }
        Toggle {
            id: openSeats

            text: qsTr("OPEN SEATS")
            onTriggered: {
                on = !on;
                root.applyFilter();
            }

            Layout.maximumWidth: implicitWidth
        }
    }
    Placeholder {
        visible: root.openRooms.rooms.length === 0
        icon: "signal"
        text: {
            if (root.openRooms.total > 0)
                return qsTr("No room passes the filter.");
            if (root.openRooms.problem)
                return root.openRooms.problem;
            return root.hasGateway ? qsTr("Nobody is hosting on your network, or in public on your gateway.") : qsTr("Listening… A game appears here as soon as someone on your network presses HOST.");
        }
        color: root.openRooms.problem && root.openRooms.total === 0 ? Theme.bad : Theme.muted
    }
    ScrollColumn {
        visible: root.openRooms.rooms.length > 0

        ViewRepeater {
            of: root.openRooms.rooms

            RoomTile {
                available: card.invite !== ""
                detailIsAddress: false
                showsSource: root.hasGateway
                onTriggered: root.picked(card.invite)
            }
        }
        Paragraph {
            visible: root.openRooms.problem !== ""
            text: root.openRooms.problem
            color: Theme.bad
        }
    }
}
