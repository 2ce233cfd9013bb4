pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models

// What the player has met, earned and played.
Page {
    id: root

    required property AlmanacModel almanac
    required property Navigator navigator
    readonly property almanacView view: almanac.view
    /// The past run whose replay has just closed.
    property string watchedRun
    property int challengeIndex: 0

    title: qsTr("ALMANAC")
    dimmed: true
    mainButton: tabs.currentTab
    tabItems: Tabs {
        id: tabs

        titles: pages.titles
    }
    rightActions: Button {
        visible: tabs.current === 3 && root.view.challenges.length > 0
        text: qsTr("PLAY IT SOLO")
        symbol: "play"
        onTriggered: root.almanac.playChallenge(root.view.challenges[root.challengeIndex].key)
    }

    onBackPressed: navigator.back()
    Component.onCompleted: {
        watchedRun = almanac.takeWatchedRun();
        if (watchedRun)
            tabs.current = 4;
    }

    TabView {
        id: pages

        current: tabs.current

        TabPage {
            title: qsTr("CARDS")
            sourceComponent: CardCollection { sections: root.view.sections }
        }
        TabPage {
            title: qsTr("FEATS")
            sourceComponent: FeatList {
                feats: root.view.feats
                title: qsTr("FEATS")
                note: qsTr("%1 OF %2 EARNED").arg(feats.filter(feat => feat.earned).length).arg(feats.length)
            }
        }
        TabPage {
            title: qsTr("LEAGUES")
            sourceComponent: Ladders { view: root.view }
        }
        TabPage {
            title: qsTr("CHALLENGES")
            sourceComponent: root.view.challenges.length > 0 ? challenges : noChallenges
        }
        TabPage {
            title: qsTr("PAST RUNS")
            sourceComponent: PastRuns {
                almanac: root.almanac
                firstRunId: root.watchedRun
            }
        }
    }
    Component {
        id: challenges

        ChallengeList {
            challenges: root.view.challenges
            current: root.challengeIndex
            onPicked: index => root.challengeIndex = index
        }
    }
    Component {
        id: noChallenges

        Panel {
            Placeholder {
                icon: "flag"
                text: qsTr("This game’s content has no challenges.")
            }
        }
    }
}
