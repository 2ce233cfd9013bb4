pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// What the run paid: the XP bar fills, through any level gained.
Panel {
    id: root

    required property awardCard award
    /// The level, with the progress toward the next as its fractional part.
    property real level: levelOf(award.batterBefore)

    function levelOf(batter: batterCard): real {
        return batter.level + (batter.xpForNext ? batter.xpInto / batter.xpForNext : 0.999);
    }

    padding: 12

    NumberAnimation on level {
        to: root.levelOf(root.award.batter)
        duration: 1400
        easing.type: Easing.InOutCubic
    }

    LayoutGrid {
        columns: Theme.upright ? 1 : 2
        columnSpacing: 24
        rowSpacing: 10

        LayoutRow {
            spacing: 12

            Layout.preferredWidth: 620

            Portrait {
                size: 60
                face: root.award.batter.face
            }
            LayoutColumn {
                spacing: 6

                Layout.rightMargin: 16

                LayoutRow {
                    spacing: 12

                    Heading {
                        stretch: false
                        size: 30
                        text: qsTr("%1 · LEVEL %2").arg(root.award.batter.name).arg(Math.floor(root.level))
                    }
                    Chip {
                        visible: Math.floor(root.level) > root.award.batterBefore.level
                        color: Theme.good
                        icon: "up"
                        text: qsTr("LEVEL UP!")
                    }
                    Heading {
                        horizontalAlignment: Text.AlignRight
                        size: 30
                        color: Theme.good
                        text: qsTr("+%1 XP").arg(Theme.number(root.award.xp))
                    }
                }
                Meter {
                    implicitHeight: 14
                    duration: 0
                    fill: Theme.good
                    value: root.level % 1
                }
            }
            Stat {
                size: 42
                label: qsTr("META POINTS")
                value: "+" + Theme.number(root.award.metaPoints)
                color: Theme.gold
            }
        }
        Flow {
            visible: root.award.news.length > 0
            spacing: 6

            Layout.fillWidth: true
            Layout.preferredWidth: 550

            Repeater {
                model: root.award.news

                Chip {
                    required property string modelData

                    implicitHeight: 28
                    color: Theme.cream
                    icon: "trophy"
                    text: modelData
                }
            }
        }
    }
}
