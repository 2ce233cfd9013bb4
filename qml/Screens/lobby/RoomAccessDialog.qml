pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// Who can reach the room that this window hosts.
Dialog {
    id: root

    required property RoomAccessModel access
    readonly property roomAccessView view: access.view
    readonly property var addresses: view.addresses

    signal closed

    title: view.reach
    accent: view.portOpened ? Theme.good : Theme.gold
    text: view.advice || (view.portOpened ? qsTr("Friends anywhere can join. Send them the invite again: it now holds your outside address.") : qsTr("Friends on your network can join. For those in other homes, ask your router to open the port."))
    cardWidth: 620
    mainButton: done

    onEscaped: closed()

    Toggle {
        text: qsTr("OPEN TO THE INTERNET")
        on: root.view.toInternet
        onTriggered: root.access.setOpenToInternet(!on)
    }
    Toggle {
        text: on ? qsTr("LISTED ON THE LAN: NO INVITE NEEDED") : qsTr("NOT LISTED: BY INVITE ONLY")
        on: root.view.openOnLan
        onTriggered: root.access.setOpenOnLan(!on)
    }
    Button {
        stretch: true
        available: root.addresses.length > 1
        text: Theme.streamerMode ? qsTr("ADDRESS IN THE INVITE: %1 OF %2").arg(root.addresses.indexOf(root.view.address) + 1).arg(root.addresses.length) : qsTr("ADDRESS IN THE INVITE: %1").arg(root.view.address)
        symbol: "signal"
        onTriggered: root.access.useNextAddress()
    }
    LayoutRow {
        spacing: 14

        Renewal {
            watchCode: false
        }
        Renewal {
            watchCode: true
        }
    }
    Button {
        id: done

        stretch: true
        implicitHeight: 50
        main: true
        text: qsTr("DONE")
        onTriggered: root.closed()
    }

    component Renewal: Button {
        required property bool watchCode
        property bool renewed: false

        stretch: true
        implicitWidth: 100
        text: renewed ? qsTr("RENEWED") : watchCode ? qsTr("NEW WATCH CODE") : qsTr("NEW PLAY CODE")
        symbol: renewed ? "check" : "reroll"
        onTriggered: {
            root.access.renew(watchCode);
            renewed = true;
        }
    }
}
