pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// Where meta points are spent, with the player's records and leaderboard.
Page {
    id: root

    required property ClubhouseModel clubhouse
    required property Navigator navigator
    required property PlayerModel player
    readonly property clubhouseView view: clubhouse.view

    title: qsTr("CLUBHOUSE")
    backing: tabs.current === 4 ? 820 : 720
    mainButton: tabs.currentTab
    tabItems: Tabs {
        id: tabs

        titles: pages.titles
    }
    headerItems: SlantedRow {
        Icon {
            icon: "star"
            size: 26
            color: Theme.gold
        }
        Counter {
            size: 38
            value: root.player.metaPoints
            color: Theme.gold
        }
        Heading {
            size: 20
            text: qsTr("META POINTS")
            color: Theme.muted
        }
    }
    rightActions: Button {
        text: qsTr("ALMANAC")
        symbol: "star"
        onTriggered: root.navigator.open(Navigator.Almanac)

        Accessible.description: qsTr("Cards, feats, leagues, challenges and past runs")
    }

    onBackPressed: navigator.back()

    TabView {
        id: pages

        current: tabs.current

        TabPage {
            title: qsTr("BATTERS")
            sourceComponent: BatterUnlocks { clubhouse: root.clubhouse }
        }
        TabPage {
            title: qsTr("ITEMS")
            sourceComponent: ItemUnlocks {
                clubhouse: root.clubhouse
                unlocks: root.view.items
                title: qsTr("UNLOCK ITEMS FOR YOUR SHOP")
            }
        }
        TabPage {
            title: qsTr("COSMETICS")
            sourceComponent: ItemUnlocks {
                clubhouse: root.clubhouse
                unlocks: root.view.cosmetics
                title: qsTr("TRY SOMETHING ON")
            }
        }
        TabPage {
            title: qsTr("RECORDS")
            sourceComponent: Records {
                view: root.view
                bestSoloScore: root.player.bestSoloScore
            }
        }
        TabPage {
            title: qsTr("LEADERBOARD")
            sourceComponent: Leaderboard { ranks: root.view.leaderboard }
        }
    }
}
