pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

Panel {
    id: root

    required property LanGamesModel lanGames
    required property real maxHeight
    readonly property int rowHeight: 64
    readonly property int rowsShown: Math.min(lanGames.rooms.length, Math.floor((maxHeight - 48) / rowHeight))

    signal picked(invite: string)

    height: Math.max(268, rowsShown * rowHeight + 48)
    title: qsTr("ON THIS NETWORK")
    note: root.lanGames.rooms.length > rowsShown ? qsTr("%1 MORE").arg(root.lanGames.rooms.length - rowsShown) : ""

    Component.onCompleted: lanGames.listenFor(root)

    Icon {
        visible: root.rowsShown === 0
        anchors.horizontalCenter: parent.horizontalCenter
        y: 16
        icon: "signal"
        size: 68
        color: Theme.line
    }
    Paragraph {
        visible: root.rowsShown === 0
        y: 100
        width: parent.width
        height: parent.height - y
        horizontalAlignment: Text.AlignHCenter
        text: root.lanGames.problem || qsTr("Listening… A game appears here as soon as someone on your network presses HOST.")
        color: root.lanGames.problem ? Theme.bad : Theme.muted
    }
    Column {
        width: parent.width
        spacing: 10

        ViewRepeater {
            of: root.lanGames.rooms

            RoomTile {
                required property int index

                visible: index < root.rowsShown
                width: root.width - 2 * root.padding
                available: card.invite !== ""
                detailIsAddress: false
                onTriggered: root.picked(card.invite)
            }
        }
    }
}
