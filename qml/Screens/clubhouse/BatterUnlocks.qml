pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The batters, with their levels.
UnlockGrid {
    id: root

    function percent(value: real): string {
        return qsTr("+%1%").arg(value.toLocaleString(Qt.locale(), "f", 1));
    }

    unlocks: clubhouse.view.batters
    title: qsTr("PICK YOUR BATTER")
    columns: Theme.upright ? 1 : 2
    shownIndex: Math.max(0, unlocks.findIndex(unlock => unlock.inUse))
    details: LayoutRow {
        spacing: 30

        Layout.fillHeight: false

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

            LayoutRow {
                id: kit

                required property itemCard card

                spacing: 10

                ItemArt {
                    item: kit.card
                    size: 46
                }
                Stat {
                    label: qsTr("STARTS WITH")
                    value: kit.card.name
                    size: 28
                }
            }
        }
    }
    delegate: UnlockTile {
        id: tile

        readonly property batterCard batter: card.batter

        grid: root
        implicitHeight: 86
        ownedText: qsTr("LEVEL %1").arg(batter.level)

        LayoutRow {
            anchors.fill: parent
            anchors.margins: 8
            anchors.rightMargin: 14
            spacing: 12

            Portrait {
                size: 70
                face: tile.batter.face
                opacity: tile.card.owned ? 1 : 0.55
            }
            LayoutColumn {
                spacing: 3

                LayoutRow {
                    spacing: 8

                    Layout.rightMargin: 8

                    Heading {
                        size: 30
                        text: tile.card.name
                    }
                    Price {
                        unlock: tile.card
                        ownedText: tile.ownedText
                    }
                }
                Meter {
                    visible: tile.card.owned
                    fill: Theme.good
                    value: tile.batter.xpForNext ? tile.batter.xpInto / tile.batter.xpForNext : 1
                }
                Caption { text: !tile.card.owned ? qsTr("LOCKED") : tile.batter.xpForNext ? qsTr("%1 / %2 XP").arg(tile.batter.xpInto).arg(tile.batter.xpForNext) : qsTr("TOP LEVEL") }
            }
        }
    }
}
