pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

Rack {
    id: root

    function percent(value: real): string {
        return qsTr("+%1%").arg(value.toLocaleString(Qt.locale(), "f", 1));
    }

    wares: clubhouse.view.batters
    title: qsTr("PICK YOUR BATTER")
    columns: 2
    shownIndex: Math.max(0, wares.findIndex(ware => ware.inUse))
    detailsHeight: 62
    details: Row {
        spacing: 36

        Stat {
            label: qsTr("LEVEL BONUS")
            value: qsTr("%1 BAT SPEED").arg(root.percent(root.shown.bonusPercent))
            color: Theme.good
            size: 28
        }
        Stat {
            label: qsTr("AT THE TOP LEVEL")
            value: root.percent(root.shown.topBonusPercent)
            size: 28
        }
        ViewRepeater {
            of: root.shown.kit

            Row {
                id: kit

                required property itemCard card

                spacing: 10

                ItemArt {
                    item: kit.card
                    size: 48
                }
                Stat {
                    label: qsTr("STARTS WITH")
                    value: kit.card.name
                    size: 28
                }
            }
        }
    }
    delegate: WareTile {
        id: tile

        readonly property batterCard batter: card.batter

        rack: root
        height: 86
        ownedText: qsTr("LEVEL %1").arg(batter.level)

        Portrait {
            x: 8
            y: 8
            size: 70
            face: tile.batter.face
            opacity: tile.card.owned ? 1 : 0.55
        }
        Heading {
            x: 90
            y: 6
            width: price.x - x - 8
            height: 36
            size: 30
            text: tile.card.name
        }
        Price {
            id: price

            x: tile.width - width - 22
            y: 12
            ware: tile.card
            ownedText: tile.ownedText
        }
        Meter {
            visible: tile.card.owned
            x: 90
            y: 45
            width: tile.width - x - 14
            fill: Theme.good
            value: tile.batter.xpForNext ? tile.batter.xpInto / tile.batter.xpForNext : 1
        }
        Caption {
            x: 90
            y: 56
            height: 24
            text: !tile.card.owned ? qsTr("LOCKED") : tile.batter.xpForNext ? qsTr("%1 / %2 XP").arg(tile.batter.xpInto).arg(tile.batter.xpForNext) : qsTr("TOP LEVEL")
        }
    }
}
