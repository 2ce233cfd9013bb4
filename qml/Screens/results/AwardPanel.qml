pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// What the run paid: the XP bar fills, through any level gained.
Panel {
    id: root

    required property awardCard award
    /// The level, with the way to the next as its fraction.
    property real level: levelOf(award.batterBefore)

    function levelOf(batter: batterCard): real {
        return batter.level + (batter.xpForNext ? batter.xpInto / batter.xpForNext : 0.999);
    }

    NumberAnimation on level {
        to: root.levelOf(root.award.batter)
        duration: 1400
        easing.type: Easing.InOutCubic
    }

    Portrait {
        size: 60
        face: root.award.batter.face
    }
    Heading {
        id: name

        x: 72
        height: 32
        size: 30
        text: qsTr("%1 · LEVEL %2").arg(root.award.batter.name).arg(Math.floor(root.level))
    }
    Chip {
        visible: Math.floor(root.level) > root.award.batterBefore.level
        x: name.x + name.width + 12
        y: 3
        color: Theme.good
        icon: "up"
        text: qsTr("LEVEL UP!")
    }
    Heading {
        x: bar.x + bar.width - width
        height: 32
        size: 30
        color: Theme.good
        text: qsTr("+%1 XP").arg(Theme.number(root.award.xp))
    }
    Meter {
        id: bar

        x: 72
        y: 40
        width: root.award.news.length > 0 ? 400 : parent.width - x - 190
        height: 14
        duration: 0
        fill: Theme.good
        value: root.level % 1
    }
    Stat {
        x: bar.x + bar.width + 28
        size: 42
        label: qsTr("META POINTS")
        value: "+" + Theme.number(root.award.metaPoints)
        color: Theme.gold
    }
    Flow {
        x: 650
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - x
        spacing: 6

        Repeater {
            model: root.award.news

            Chip {
                required property string modelData

                height: 28
                color: Theme.cream
                icon: "trophy"
                text: modelData
            }
        }
    }
}
