pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The latest chat lines, over a field to write one.
Panel {
    id: root

    required property ChatModel chat
    required property lobbyView lobby
    readonly property bool maySpeak: lobby.me.taken || lobby.spectatorsChat

    implicitHeight: 140
    padding: 10
    spacing: 6

    // It stays scrolled to the newest line.
    Flickable {
        contentHeight: history.implicitHeight
        contentY: Math.max(0, contentHeight - height)
        interactive: false
        clip: true

        Layout.fillWidth: true
        Layout.fillHeight: true

        LayoutColumn {
            id: history

            width: parent.width
            spacing: 2

            Paragraph {
                visible: root.chat.lines.length === 0
                text: Theme.streamerMode ? qsTr("Chat is hidden in STREAMER MODE.") : qsTr("Nobody has said anything yet.")
                color: Theme.muted
                font.pixelSize: Theme.smallText
            }
            ViewRepeater {
                of: root.chat.lines

                LayoutRow {
                    id: line

                    required property chatCard card

                    spacing: 6

                    SeatMark {
                        slot: line.card.slot
                        size: 12

                        Layout.alignment: Qt.AlignTop
                        Layout.topMargin: 0.6 * Theme.smallText - 6
                    }
                    Paragraph {
                        text: line.card.text
                        font.pixelSize: Theme.smallText
                    }
                }
            }
        }
    }
    LayoutRow {
        spacing: 10

        Layout.fillHeight: false
        Layout.rightMargin: 2

        Field {
            id: entry

            function send(): void {
                root.chat.say(text);
                clear();
            }

            implicitHeight: 34
            enabled: root.maySpeak
            placeholderText: !root.maySpeak ? qsTr("Only players can chat") : root.chat.allMuted ? qsTr("Chat is muted") : qsTr("Say something…")
            Accessible.name: qsTr("Chat")

            onTyped: send()
            Keys.onPressed: event => {
                event.accepted = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
                if (event.accepted)
                    entry.send();
            }
        }
        Button {
            implicitHeight: 34
            bare: true
            chosen: root.chat.allMuted
            symbol: "mute"
            text: root.chat.allMuted ? qsTr("Unmute chat") : qsTr("Mute chat")
            onTriggered: root.chat.allMuted = !root.chat.allMuted
        }
    }
}
