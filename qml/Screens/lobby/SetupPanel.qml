pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The kind of run, its park, difficulty and league, and the room's switches. The host decides, and
// the others see it and vote for a park.
Panel {
    id: root

    required property LobbyModel lobby
    readonly property lobbyView view: lobby.view
    readonly property runChoiceView choice: view.choice
    readonly property bool isHost: view.me.host
    readonly property bool ordinary: choice.kind === 0
    readonly property setRunCard setRun: choice.kind === 2 ? choice.challenges[choice.challengeIndex] : choice.daily
    readonly property int openLeagues: choice.openLeagues[view.difficulty] ?? 0

    padding: 12
    spacing: 6

    LayoutRow {
        visible: root.isHost ? root.choice.offersKinds || root.openLeagues > 0 : !root.ordinary || root.choice.league > 0
        spacing: 24

        Layout.leftMargin: 4
        Layout.rightMargin: 4

        KindChoice {
            enabled: root.isHost
            buttonHeight: 34
            kind: root.choice.kind
            hasChallenges: root.choice.challenges.length > 0
            onPicked: kind => root.lobby.pickKind(kind)

            Layout.maximumWidth: implicitWidth
        }
        Spacer {}
        LeagueStepper {
            visible: root.ordinary && root.openLeagues > 0
            hasButtons: root.isHost
            buttonHeight: 34
            leagues: root.choice.leagues
            league: root.choice.league
            open: root.openLeagues
            onPicked: league => root.lobby.pickLeague(league)

            Layout.minimumWidth: 336
            Layout.maximumWidth: 336
        }
        Stepper {
            readonly property int count: root.choice.challenges.length

            visible: root.choice.kind === 2
            hasButtons: root.isHost
            buttonHeight: 34
            text: qsTr("%1 OF %2").arg(root.choice.challengeIndex + 1).arg(count)
            previousText: qsTr("PREVIOUS CHALLENGE")
            nextText: qsTr("NEXT CHALLENGE")
            onStepped: step => root.lobby.pickChallenge((root.choice.challengeIndex + step + count) % count)

            Layout.minimumWidth: 336
            Layout.maximumWidth: 336
        }
        Heading {
            visible: root.choice.kind === 1
            stretch: false
            size: 26
            text: qsTr("%1 UTC").arg(root.choice.daily.key)
        }
    }
    LayoutRow {
        spacing: 12

        RunBrief {
            visible: !root.ordinary
            run: root.setRun
            pictureWidth: 110

            Layout.preferredWidth: 510
            Layout.alignment: Qt.AlignTop
        }
        LayoutColumn {
            visible: root.ordinary
            spacing: 6

            Layout.preferredWidth: 510

            Caption { text: root.isHost ? qsTr("PICK THE PARK") : root.view.me.taken ? qsTr("VOTE FOR A PARK") : qsTr("THE PARK") }
            ScrollRow {
                spacing: 9

                ViewRepeater {
                    of: root.view.parks

                    ParkTile {
                        chosen: card.parkId === root.view.park.parkId
                        enabled: root.view.me.taken
                        onTriggered: root.isHost ? root.lobby.pickPark(card.parkId) : root.lobby.vote(card.parkId)

                        Layout.minimumWidth: 112
                        Layout.maximumWidth: 136
                    }
                }
            }
        }
        LayoutColumn {
            spacing: 6
            enabled: root.isHost

            Layout.preferredWidth: 344

            Caption {
                visible: root.ordinary
                text: root.isHost ? qsTr("DIFFICULTY") : qsTr("THE HOST’S CHOICE")
            }
            DifficultyChoice {
                visible: root.ordinary
                buttonHeight: 40
                difficulty: root.view.difficulty
                open: root.view.park.openDifficulties
                onPicked: difficulty => root.lobby.pickDifficulty(difficulty)

                Layout.fillHeight: false
            }
            Heading {
                visible: !root.ordinary && root.view.me.taken
                size: 24
                color: root.setRun.done ? Theme.muted : Theme.good
                text: root.setRun.status

                Layout.preferredWidth: 200
            }
            LayoutRow {
                spacing: 6

                Layout.topMargin: 4

                Toggle {
                    text: qsTr("SHOP TIMER")
                    on: root.view.shopTimer
                    onTriggered: root.lobby.setShopTimer(!on)

                    Layout.fillHeight: root.ordinary
                    Layout.preferredWidth: 180
                }
                Toggle {
                    visible: root.view.hasEncore
                    text: qsTr("ENCORE")
                    on: root.view.encore
                    onTriggered: root.lobby.setEncore(!on)

                    Layout.fillHeight: root.ordinary
                    Layout.preferredWidth: 158

                    Accessible.description: qsTr("Whoever has not batted in a cleared inning gets a few balls before the shop.")
                }
            }
        }
    }
    PerkText {
        visible: root.ordinary && root.choice.league > 0
        fitHeight: 18 * Math.ceil(root.choice.league / 3) + 8
        font.pixelSize: Theme.smallText
        words: Array.from(root.choice.leagues).slice(0, root.choice.league).map(each => each.text).join(" ")
    }
}
