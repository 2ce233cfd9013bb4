pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The score of each inning, and the total.
LayoutRow {
    id: root

    required property runView run

    spacing: 4

    ViewRepeater {
        of: root.run.innings

        Rectangle {
            id: box

            required property inningCard card

            implicitWidth: card.pitcher.boss ? (Theme.upright ? 140 : 115) : 100
            implicitHeight: 62
            radius: 6
            color: Theme.night
            border.color: card.current && !card.played ? Theme.gold : Theme.night

            Layout.fillWidth: true

            LayoutColumn {
                anchors.fill: parent
                anchors.margins: 7
                anchors.topMargin: 4
                anchors.bottomMargin: 4
                spacing: 0

                LayoutRow {
                    spacing: 2

                    Label { text: box.card.pitcher.boss ? qsTr("%1 · BOSS").arg(box.card.number) : box.card.number }
                    Icon {
                        visible: box.card.played
                        size: 14
                        icon: box.card.cleared ? "check" : "cross"
                        color: box.card.cleared ? Theme.good : Theme.bad
                    }
                }
                Heading {
                    horizontalAlignment: Text.AlignHCenter
                    size: 30
                    text: box.card.played || box.card.current ? Theme.number(box.card.score) : "–"
                    color: !box.card.played ? (box.card.current ? Theme.gold : Theme.line) : box.card.cleared ? Theme.cream : Theme.bad
                }
            }
        }
    }
    Rectangle {
        implicitWidth: 135
        implicitHeight: 62
        radius: 6
        color: Theme.raised

        Layout.fillWidth: true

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
