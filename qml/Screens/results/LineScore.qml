pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The score of each inning, and the total. Extra innings are listed once they are reached.
LayoutRow {
    id: root

    required property runView run
    property var innings: Array.from(run.innings).filter(inning => inning.number <= 9 || inning.played || inning.current)
    readonly property bool twoRows: innings.length > 15
    /// The boxes are too narrow for the word BOSS.
    readonly property bool narrow: innings.length > 9

    spacing: 4

    LayoutGrid {
        columns: root.twoRows ? Math.ceil(root.innings.length / 2) : root.innings.length
        columnSpacing: 4
        rowSpacing: 4

        ViewRepeater {
            of: root.innings

            Rectangle {
                id: box

                required property inningCard card

                implicitWidth: card.pitcher.boss && !root.narrow ? (Theme.upright ? 160 : 115) : 100
                implicitHeight: root.twoRows ? 46 : 62
                radius: 6
                color: Theme.night
                border.color: card.current && !card.played ? Theme.gold : Theme.night

                Layout.fillWidth: true

                LayoutColumn {
                    anchors.fill: parent
                    anchors.margins: root.narrow ? 4 : 7
                    anchors.topMargin: root.twoRows ? 2 : 4
                    anchors.bottomMargin: anchors.topMargin
                    spacing: 0

                    LayoutRow {
                        spacing: 2

                        Label { text: box.card.pitcher.boss && !root.narrow ? qsTr("%1 · BOSS").arg(box.card.number) : box.card.number }
                        Icon {
                            visible: box.card.played
                            size: 14
                            icon: !box.card.cleared ? "cross" : box.card.pitcher.boss && root.narrow ? "skull" : "check"
                            color: box.card.cleared ? Theme.good : Theme.bad
                        }
                    }
                    Heading {
                        horizontalAlignment: Text.AlignHCenter
                        size: root.twoRows ? 20 : root.narrow ? 22 : 30
                        text: box.card.played || box.card.current ? Theme.number(box.card.score) : "–"
                        color: !box.card.played ? (box.card.current ? Theme.gold : Theme.line) : box.card.cleared ? Theme.cream : Theme.bad
                    }
                }
            }
        }
    }
    Rectangle {
        implicitWidth: 135
        implicitHeight: 62
        radius: 6
        color: Theme.raised

        Layout.fillWidth: !root.narrow

        LayoutColumn {
            anchors.fill: parent
            anchors.margins: 10
            anchors.topMargin: 4
            anchors.bottomMargin: 2
            spacing: -2

            Label {
                text: qsTr("TOTAL")
                color: Theme.cream
            }
            Counter {
                stretch: true
                horizontalAlignment: Text.AlignRight
                size: 36
                color: Theme.gold
                value: root.run.totalScore
            }
        }
    }

    component Label: Caption {
        font.pixelSize: Math.min(Theme.smallText - 1, 15)
        font.letterSpacing: 0
    }
}
