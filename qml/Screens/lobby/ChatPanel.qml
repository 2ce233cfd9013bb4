pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

Panel {
    id: root

    required property ChatModel chat
    required property lobbyView lobby
    readonly property bool maySpeak: lobby.me.taken || lobby.spectatorsChat

    padding: 10

    Item {
        width: parent.width
        height: parent.height - entry.height - 6
        clip: true

        Body {
            visible: root.chat.lines.length === 0
            text: Theme.streamerMode ? qsTr("Chat is hidden in STREAMER MODE.") : qsTr("Nobody has said anything yet.")
            color: Theme.muted
            font.pixelSize: Theme.smallText
        }
        Column {
            y: Math.min(0, parent.height - height)
            spacing: 2

            ViewRepeater {
                of: root.chat.lines

                Row {
                    id: line

                    required property chatCard card

                    spacing: 6

                    SeatMark {
                        y: 2
                        slot: line.card.slot
                        size: 12
                    }
                    Body {
                        width: root.width - 40
                        text: line.card.text
                        wrapMode: Text.Wrap
                        font.pixelSize: Theme.smallText
                    }
                }
            }
        }
    }
    Field {
        id: entry

        y: parent.height - height
        width: parent.width - mute.width - 12
        height: 34
        enabled: root.maySpeak
        placeholderText: !root.maySpeak ? qsTr("Only players can chat") : root.chat.allMuted ? qsTr("Chat is muted") : qsTr("Say something…")
        Accessible.name: qsTr("Chat")

        Keys.onPressed: event => {
            event.accepted = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
            if (event.accepted) {
                root.chat.say(entry.text);
                entry.clear();
            }
        }
    }
    Button {
        id: mute

        x: parent.width - width - 2
        y: entry.y
        height: 34
        bare: true
        chosen: root.chat.allMuted
        symbol: "mute"
        text: root.chat.allMuted ? qsTr("Unmute chat") : qsTr("Mute chat")
        onTriggered: root.chat.allMuted = !root.chat.allMuted
    }
}
