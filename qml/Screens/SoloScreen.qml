pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Sets up a solo run: the park, the batter, the difficulty, the league and the seed, or else the
// daily run or a challenge.
Page {
    id: root

    required property BackdropModel backdrop
    required property Navigator navigator
    required property PlayerModel player
    required property SoloLauncher solo
    readonly property runChoiceView choice: player.choice
    /// As KindChoice's.
    property int kind: 0
    property int difficulty: 0
    /// The one that was picked, which this difficulty may not have opened.
    property int wantedLeague: 0
    property int challengeIndex: 0
    readonly property int openLeagues: choice.openLeagues[difficulty]
    readonly property int league: Math.min(wantedLeague, openLeagues)
    readonly property batterCard batter: player.batter
    readonly property setRunCard setRun: kind === 2 ? choice.challenges[challengeIndex] : choice.daily
    readonly property string parkId: kind === 0 ? parks.park.parkId : setRun.park.parkId
    readonly property string setBatterId: kind === 0 ? "" : setRun.batter.batterId

    function begin(): void {
        if (kind === 0)
            solo.start(parkId, difficulty, seed.text, league);
        else if (kind === 1)
            solo.startDaily(setRun.key);
        else
            solo.startChallenge(setRun.key);
    }

    title: qsTr("SOLO RUN")
    subtitle: kinds.visible ? "" : qsTr("Reach each inning’s goal before your outs run out.")
    backing: 720
    mainButton: start
    headerItems: KindChoice {
        id: kinds

        visible: root.choice.offersKinds
        kind: root.kind
        hasChallenges: root.choice.challenges.length > 0
        onPicked: kind => root.kind = kind
    }
    footnote: Note {
        anchors.right: parent.right
        maxWidth: parent.width
        icon: "warning"
        text: root.player.saves.solo ? qsTr("This replaces your saved run.") : ""
    }
    rightActions: CornerButton {
        id: start

        text: qsTr("START RUN")
        symbol: "play"
        onTriggered: root.begin()
    }

    onParkIdChanged: backdrop.showPark(parkId)
    onSetBatterIdChanged: backdrop.showBatter(setBatterId)
    Component.onDestruction: backdrop?.showBatter("")
    Component.onCompleted: {
        if (player.parks[choice.parkIndex].openDifficulties > 0)
            parks.parkIndex = choice.parkIndex;
        difficulty = Math.min(choice.difficulty, parks.park.openDifficulties - 1);
        wantedLeague = choice.league;
        challengeIndex = choice.challengeIndex;
        kind = player.wantsDaily ? 1 : choice.kind;
        player.wantsDaily = false;
    }
    onBackPressed: navigator.back()

    LazyLoader {
        visible: active
        active: root.kind === 1
        sourceComponent: DailySetup { player: root.player }

        Layout.fillWidth: true
        Layout.fillHeight: true
    }
    LazyLoader {
        visible: active
        active: root.kind === 2
        sourceComponent: ChallengeList {
            challenges: root.choice.challenges
            current: root.challengeIndex
            panelWidth: Theme.upright ? Infinity : 720
            onPicked: index => root.challengeIndex = index
        }

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 200
    }
    LayoutGrid {
        visible: root.kind === 0
        columnSpacing: 60
        rowSpacing: 10
        transform: SlideIn { fromX: -120 }

        ParkChoice {
            id: parks

            backdrop: root.backdrop
            player: root.player
            onParkChanged: root.difficulty = Math.min(root.difficulty, park.openDifficulties - 1)

            Layout.fillWidth: Theme.upright
        }
        // The batter stands in this cell: under the card, or in an upright window beside it.
        Item {
            Layout.row: Theme.upright ? 1 : 0
            Layout.column: Theme.upright ? 0 : 1
            Layout.rowSpan: Theme.upright ? 1 : 3
            Layout.fillWidth: true
            Layout.fillHeight: true

            Panel {
                anchors.left: parent.left
                anchors.bottom: parent.bottom
                anchors.leftMargin: Theme.upright ? 0 : parent.width - width
                anchors.bottomMargin: Theme.upright ? 0 : parent.height - height
                width: Math.min(parent.width, 430)
                title: root.batter.name
                note: (root.batter.leftHanded ? qsTr("LEVEL %1 · BATS LEFT") : qsTr("LEVEL %1 · BATS RIGHT")).arg(root.batter.level)

                PerkText { words: root.batter.text }
            }
            LeaguePanel {
                visible: root.openLeagues > 0
                anchors.right: parent.right
                anchors.bottom: parent.bottom
                width: Math.min(parent.width, 430)
                leagues: root.choice.leagues
                league: root.league
                open: root.openLeagues
                onPicked: league => root.wantedLeague = league
            }
        }
        Panel {
            title: qsTr("BATTER")

            Layout.row: Theme.upright ? 2 : 1
            Layout.column: 0
            Layout.maximumWidth: parks.width

            ScrollRow {
                ViewRepeater {
                    of: root.player.batters

                    BatterTile {
                        chosen: card.batterId === root.batter.batterId
                        onTriggered: root.player.chooseBatter(card.batterId)
                    }
                }
            }
        }
        LayoutRow {
            spacing: 10

            Layout.row: Theme.upright ? 3 : 2
            Layout.column: 0
            Layout.fillHeight: false
            Layout.maximumWidth: parks.width
            Layout.alignment: Qt.AlignTop

            Panel {
                implicitWidth: 440
                title: qsTr("DIFFICULTY")
                note: [qsTr("REWARDS ×1"), qsTr("REWARDS ×1.5"), qsTr("REWARDS ×2.5")][root.difficulty]

                DifficultyChoice {
                    difficulty: root.difficulty
                    open: parks.park.openDifficulties
                    onPicked: difficulty => root.difficulty = difficulty
                }
            }
            Panel {
                implicitWidth: 270
                title: qsTr("SEED")
                note: seed.length > 0 ? qsTr("OFF THE LEADERBOARD") : ""

                Field {
                    id: seed

                    implicitHeight: 44
                    placeholderText: qsTr("Random")
                    validator: RegularExpressionValidator { regularExpression: /\d{0,10}/ }
                    Accessible.name: qsTr("Seed")
                }
            }
        }
    }
}
