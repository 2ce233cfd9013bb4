pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// Whom the game is waiting for and for how long, on every screen of a room.
Item {
    id: root

    required property PlayerInput input
    required property Navigator navigator
    required property RoomModel room
    readonly property statusView status: room.status
    readonly property var keys: input.prompts
    readonly property bool onField: navigator.screen === Navigator.AtBat || navigator.screen === Navigator.Dashboard
    readonly property string sentence: status.reconnecting ? qsTr("RECONNECTING…") : status.timeCaller ? qsTr("TIME, called by %1").arg(status.timeCaller) : status.waiting

    anchors.fill: parent

    Slab {
        id: banner

        visible: root.sentence !== ""
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.horizontalCenterOffset: root.navigator.screen === Navigator.Map && root.room.run.mayPlayBall ? -24 : 0
        y: ({[Navigator.AtBat]: 144 + Theme.scoreboardDrop(root.height), [Navigator.Cutscene]: 4, [Navigator.Dashboard]: root.height - 276})[root.navigator.screen] ?? root.height - height - 28
        width: row.width + 36
        height: 44
        color: Theme.night
        edge: root.status.urgent && root.status.secondsLeft >= 0 && root.status.secondsLeft <= 30 || root.status.reconnecting ? Theme.bad : Theme.line
        edgeWidth: 2

        Accessible.role: Accessible.AlertMessage
        Accessible.name: root.sentence

        Row {
            id: row

            anchors.centerIn: parent
            spacing: 10

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                icon: root.status.reconnecting ? "signal" : root.status.timeCaller ? "pause" : "clock"
                color: Theme.gold
            }
            Sentence {
                maxWidth: root.navigator.screen === Navigator.Map && root.room.run.mayPlayBall ? 400 : 460
                height: banner.height - 4
                anchors.verticalCenter: parent.verticalCenter
                text: root.sentence
            }
            Heading {
                visible: root.status.secondsLeft >= 0
                width: 52
                height: banner.height + 2
                horizontalAlignment: Text.AlignRight
                color: root.status.secondsLeft <= 10 ? Theme.bad : Theme.gold
                text: Theme.clock(root.status.secondsLeft)
            }
            Button {
                visible: root.status.mayResume
                anchors.verticalCenter: parent.verticalCenter
                height: 32
                focusPolicy: Qt.NoFocus
                text: root.onField ? qsTr("END TIME (%1)").arg(root.keys.callTime) : qsTr("END TIME")
                onTriggered: root.room.toggleTime()
            }
        }
    }
}
