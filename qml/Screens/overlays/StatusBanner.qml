pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Whom the game is waiting for and for how long, on every screen of a room.
Item {
    id: root

    required property PlayerInput input
    required property Navigator navigator
    required property statusView status
    readonly property var keys: input.prompts
    readonly property bool onField: navigator.screen === Navigator.AtBat || navigator.screen === Navigator.Dashboard
    readonly property string sentence: status.reconnecting ? qsTr("RECONNECTING…") : status.timeCaller ? qsTr("TIME, called by %1").arg(Theme.isolated(status.timeCaller)) : status.waiting

    signal resumeWanted

    SlantedRow {
        visible: root.sentence !== ""
        anchors.centerIn: parent
        width: Math.min(implicitWidth, root.width, 900)
        implicitHeight: 44
        padding: 18
        spacing: 10
        edge: root.status.urgent && root.status.secondsLeft >= 0 && root.status.secondsLeft <= 30 || root.status.reconnecting ? Theme.bad : Theme.line
        edgeWidth: 2

        Accessible.role: Accessible.AlertMessage
        Accessible.name: root.sentence

        Icon {
            icon: root.status.reconnecting ? "signal" : root.status.timeCaller ? "pause" : "clock"
            color: Theme.gold
        }
        FittedLine { text: root.sentence }
        Heading {
            visible: root.status.secondsLeft >= 0
            horizontalAlignment: Text.AlignRight
            color: root.status.secondsLeft <= 10 ? Theme.bad : Theme.gold
            text: Theme.clock(root.status.secondsLeft)

            Layout.fillWidth: false
            Layout.preferredWidth: 48
        }
        Button {
            visible: root.status.mayResume
            implicitHeight: 32
            focusPolicy: Qt.NoFocus
            text: root.onField ? qsTr("END TIME (%1)").arg(root.keys.callTime) : qsTr("END TIME")
            onTriggered: root.resumeWanted()

            Layout.fillWidth: false
        }
    }
}
