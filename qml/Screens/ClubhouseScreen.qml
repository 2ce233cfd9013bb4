pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

Page {
    id: root

    required property ClubhouseModel clubhouse
    required property Navigator navigator
    required property PlayerModel player
    readonly property clubhouseView view: clubhouse.view

    title: qsTr("CLUBHOUSE")
    backing: book.current === 4 ? 820 : 720
    mainButton: book.currentTab

    onBackPressed: navigator.back()

    TabBook {
        id: book

        TabPage {
            title: qsTr("BATTERS")
            sourceComponent: BatterRack { clubhouse: root.clubhouse }
        }
        TabPage {
            title: qsTr("ITEMS")
            sourceComponent: WareRack {
                clubhouse: root.clubhouse
                wares: root.view.items
                title: qsTr("UNLOCK ITEMS FOR YOUR SHOP")
            }
        }
        TabPage {
            title: qsTr("COSMETICS")
            sourceComponent: WareRack {
                clubhouse: root.clubhouse
                wares: root.view.cosmetics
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
    Slab {
        x: root.width - width - Theme.margin - 4
        y: 22
        width: purse.width + 40
        height: 54
        color: Theme.night

        Row {
            id: purse

            anchors.centerIn: parent
            spacing: 8

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                icon: "star"
                size: 26
                color: Theme.gold
            }
            Counter {
                height: 56
                size: 38
                value: root.player.metaPoints
                color: Theme.gold
            }
            Heading {
                height: 56
                size: 20
                text: qsTr("META POINTS")
                color: Theme.muted
            }
        }
    }
}
