pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// Who can reach the room that this window hosts.
Dialog {
    id: root

    required property RoomAccessModel access
    required property GatewayModel gateway
    readonly property roomAccessView view: access.view
    readonly property var addresses: view.addresses

    signal closed
    signal gatewayWanted

    title: view.reach
    accent: view.worksAnywhere ? Theme.good : Theme.gold
    text: {
        if (view.gatewayProblem)
            return view.gatewayProblem;
        if (view.usesGateway)
            return qsTr("A short code or a listing tells the gateway your invite. To keep it out, turn both off and take a NEW PLAY CODE.");
        if (view.advice)
            return view.advice;
        return view.portOpened ? qsTr("Friends anywhere can join. Send them the invite again: it now holds your outside address.") : qsTr("Friends on your network can join. For those in other homes, use a gateway, or ask your router to open the port.");
    }
    cardWidth: 620
    mainButton: done

    onEscaped: closed()

    Button {
        visible: !hasGateway.visible
        stretch: true
        text: qsTr("ADD A GATEWAY")
        symbol: "plus"
        onTriggered: root.gatewayWanted()
    }
    LayoutRow {
        id: hasGateway

        visible: root.view.usesGateway || root.gateway.address !== ""
        spacing: 14

        Toggle {
            text: qsTr("THROUGH THE GATEWAY")
            on: root.view.usesGateway
            onTriggered: root.gateway.setRoomRegistered(!on)
        }
        Button {
            text: qsTr("CHANGE")
            symbol: "gear"
            onTriggered: root.gatewayWanted()
        }
    }
    LayoutRow {
        visible: root.view.usesGateway
        spacing: 14

        Toggle {
            implicitWidth: 100
            text: qsTr("SHORT CODE")
            on: root.view.wantsShortCode
            onTriggered: root.gateway.setShortCodes(!on)
        }
        Toggle {
            implicitWidth: 100
            text: qsTr("PUBLIC ROOM")
            on: root.view.isPublic
            onTriggered: root.gateway.setRoomPublic(!on)
        }
    }
    // This and the address are for the invite that leads straight here, which a gateway's replaces.
    Toggle {
        visible: !root.view.usesGateway || on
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
        visible: !root.view.usesGateway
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
