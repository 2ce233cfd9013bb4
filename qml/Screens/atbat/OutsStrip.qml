pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Under the score: the outs that are left, and in co-op who bats next.
LayoutRow {
    id: root

    required property bool coop
    required property countView count
    /// An encore has no outs.
    property bool encore: count.encore

    spacing: 3

    Chip {
        visible: root.coop
        implicitHeight: 26
        color: Theme.sky
        text: qsTr("CO-OP")
    }
    SlantedRow {
        visible: !root.encore
        implicitHeight: 26
        padding: 11
        spacing: 7
        radius: 3

        Heading {
            visible: root.coop
            size: 18
            text: qsTr("TEAM POOL")
            color: Theme.muted
        }
        IconCount {
            count: Math.min(root.count.outsLeft, 12)
            total: Math.min(root.count.pool, 12)
            icon: "heart"
            color: Theme.bad
            size: 13
            spacing: 2
        }
        Heading {
            size: 18
            text: root.count.outsLeft === 1 ? qsTr("1 OUT LEFT") : qsTr("%1 OUTS LEFT").arg(root.count.outsLeft)
        }
    }
    Chip {
        visible: root.coop && root.count.nextUp !== ""
        implicitHeight: 26
        color: Theme.panel
        mayElide: true
        text: qsTr("NEXT UP: %1").arg(Theme.isolated(root.count.nextUp))

        Layout.maximumWidth: Math.min(implicitWidth, 250)
    }
}
