pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// Under the score: the outs that are left, and in co-op who bats next.
Row {
    id: root

    required property bool coop
    required property countView count

    spacing: 3

    Chip {
        visible: root.coop
        height: 26
        color: Theme.sky
        text: qsTr("CO-OP")
    }
    Slab {
        width: pool.width + 22
        height: 26
        radius: 3
        color: Theme.night

        Row {
            id: pool

            anchors.centerIn: parent
            spacing: 7

            Heading {
                visible: root.coop
                height: 27
                size: 18
                text: qsTr("TEAM POOL")
                color: Theme.muted
            }
            Pips {
                anchors.verticalCenter: parent.verticalCenter
                count: Math.min(root.count.outsLeft, 12)
                total: Math.min(root.count.pool, 12)
                icon: "heart"
                color: Theme.bad
                size: 13
                spacing: 2
            }
            Heading {
                height: 27
                size: 18
                text: root.count.outsLeft === 1 ? qsTr("1 OUT LEFT") : qsTr("%1 OUTS LEFT").arg(root.count.outsLeft)
            }
        }
    }
    Chip {
        visible: root.coop && root.count.nextUp !== ""
        height: 26
        color: Theme.panel
        text: qsTr("NEXT UP: %1").arg(root.count.nextUp)
    }
}
