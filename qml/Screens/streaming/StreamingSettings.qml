pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

Row {
    id: root

    required property LobbyModel lobby
    required property SettingsModel settings
    required property StreamModel stream
    readonly property streamView view: stream.view

    spacing: 12
    transform: Entrance { fromX: -60 }

    Sheet {
        title: qsTr("OVERLAY FOR OBS")
        note: root.view.url === "" ? "" : qsTr("SOURCES CONNECTED: %1").arg(root.view.sources)

        Row {
            spacing: 12

            Toggle {
                width: parent.parent.width - port.width - label.width - 24
                height: 46
                text: qsTr("SERVE THE OVERLAY")
                on: root.view.overlay
                onTriggered: root.stream.setOverlay(!on)
            }
            Heading {
                id: label

                height: 46
                size: 21
                text: qsTr("PORT")
            }
            Field {
                id: port

                width: 100
                height: 46
                maximumLength: 5
                text: root.view.port
                Accessible.name: qsTr("Port")
                onEditingFinished: {
                    root.stream.setPort(text);
                    text = Qt.binding(() => root.view.port);
                }
            }
        }
        Hint {
            color: root.view.problem ? Theme.bad : Theme.muted
            text: root.view.problem || (root.view.url === "" ? qsTr("A see-through page with the score, lineup, feed and alerts, for a browser source.") : Theme.streamerMode ? qsTr("Its address is hidden.") : root.view.url)
        }
        Row {
            x: 4
            spacing: 12

            CopyButton {
                visible: true
                width: 160
                available: invite !== ""
                lobby: root.lobby
                invite: root.view.url
                label: qsTr("COPY URL")
            }
            Button {
                text: qsTr("TEST ALERT")
                symbol: "star"
                available: root.view.url !== "" || root.view.keyWindow > 0
                onTriggered: root.stream.testAlert()
            }
        }
        PageFile {
            width: parent.width
            lobby: root.lobby
            path: root.view.pagePath
        }
        Hint { text: qsTr("Unlike the URL, this file also works when OBS starts before the game.") }
        Picker {
            width: parent.width
            height: 46
            text: qsTr("KEY-COLOUR WINDOW")
            choices: [qsTr("OFF"), qsTr("GREEN"), qsTr("MAGENTA")]
            current: root.view.keyWindow
            onPicked: index => root.stream.setKeyWindow(index)
        }
        Hint { text: qsTr("For an OBS with no browser source: capture this window, and add a colour key.") }
    }
    Sheet {
        title: qsTr("ON STREAM")
        accent: Theme.sky

        Switch {
            text: qsTr("STREAMER MODE")
            on: root.settings.streamerMode
            onTriggered: root.settings.streamerMode = !on
        }
        Hint { text: qsTr("No screen shows an address, a code, a spectator’s name or chat. Invites can still be copied.") }
        Switch {
            text: qsTr("HIDE WHAT THE OVERLAY REPEATS")
            on: root.settings.hideRepeats
            onTriggered: root.settings.hideRepeats = !on
        }
        Hint { text: qsTr("The HUD leaves the score and the feed to the overlay, while that is on.") }
        Switch {
            text: qsTr("TEXT FILES")
            on: root.settings.textFiles
            onTriggered: root.settings.textFiles = !on
        }
        Hint { text: qsTr("The score, inning, batter and more, one to a file, for text sources.") }
        CopyButton {
            visible: root.settings.textFiles
            x: 4
            width: 250
            lobby: root.lobby
            invite: root.view.folder
            label: qsTr("COPY THE FOLDER’S PATH")
        }
    }

    component Sheet: Panel {
        default property alias rows: column.data

        width: (root.width - root.spacing) / 2
        height: root.height

        Column {
            id: column

            width: parent.width
            spacing: 10
        }
    }
    component Switch: Toggle {
        width: parent.width
        height: 46
    }
    component Hint: Paragraph {
        width: parent.width
        height: 42
        color: Theme.muted
    }
}
