pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// How far the player has come in the leagues and in extra innings, and what each league adds.
LayoutGrid {
    id: root

    property almanacView view

    columns: Theme.upright ? 1 : 2
    columnSpacing: 10
    rowSpacing: 10
    transform: SlideIn { fromY: 60 }

    LayoutColumn {
        spacing: 10

        Layout.fillHeight: !Theme.upright
        Layout.preferredWidth: 560

        ViewRepeater {
            of: root.view.ladders

            Panel {
                id: ladder

                required property ladderCard card

                title: card.difficulty
                note: card.leagueOpen > card.leagueWon ? qsTr("LEAGUE %1 IS OPEN").arg(card.leagueOpen) : card.leagueOpen === 0 && root.view.leagues.length > 0 ? qsTr("A WIN OPENS LEAGUE 1") : ""

                Layout.fillHeight: true

                IconCount {
                    count: ladder.card.leagueWon
                    total: root.view.leagues.length
                    icon: "trophy"
                    color: Theme.gold
                    size: 22
                }
                LayoutRow {
                    spacing: 12

                    Layout.fillHeight: false

                    Figure {
                        label: qsTr("LEAGUES WON")
                        value: qsTr("%1 OF %2").arg(ladder.card.leagueWon).arg(root.view.leagues.length)
                    }
                    Figure {
                        label: qsTr("EXTRA INNINGS")
                        value: ladder.card.inningsCleared > 0 ? qsTr("%1 CLEARED").arg(ladder.card.inningsCleared) : "–"
                    }
                    Figure {
                        label: qsTr("THEIR SCORE")
                        value: ladder.card.inningsCleared > 0 ? Theme.number(ladder.card.score) : "–"
                    }
                }
            }
        }
    }
    Panel {
        title: qsTr("EACH LEAGUE ADDS")

        Layout.fillHeight: true
        Layout.preferredWidth: 650
        Layout.preferredHeight: 200

        ScrollColumn {
            spacing: 6

            ViewRepeater {
                of: root.view.leagues

                Tile {
                    id: rung

                    required property int index
                    required property leagueCard card

                    implicitHeight: row.implicitHeight + 16
                    text: card.name
                    color: lit ? Theme.raised : Theme.night
                    edge: Theme.raised

                    Layout.fillWidth: true

                    Accessible.description: card.text

                    LayoutRow {
                        id: row

                        anchors.left: parent.left
                        anchors.right: parent.right
                        anchors.verticalCenter: parent.verticalCenter
                        anchors.margins: 10
                        spacing: 10

                        Heading {
                            size: 24
                            text: qsTr("%1 · %2").arg(rung.index + 1).arg(rung.card.name)

                            Layout.fillWidth: false
                            Layout.preferredWidth: 180
                        }
                        PerkText { words: rung.card.text }
                    }
                }
            }
        }
    }

    component Figure: Stat {
        stretch: true
        size: 36

        Layout.preferredWidth: 100
    }
}
