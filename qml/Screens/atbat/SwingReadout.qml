pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// Why the swing went as it did: its timing, where it met the bat, and its charge.
Rectangle {
    id: root

    required property swingCard swing
    readonly property color timingColour: Math.abs(swing.timingShare) > 1 ? Theme.bad : Math.abs(swing.timingShare) > 0.5 ? Theme.gold : Theme.good
    readonly property color zoneColour: [Theme.bad, Theme.seatColour(3), Theme.sky, Theme.good][swing.zone]

    width: 372
    height: 84
    radius: Theme.radius
    color: Theme.night

    Row {
        x: 14
        y: 6
        spacing: 12

        Gauge {
            width: 124
            share: root.swing.timingShare
            tone: root.timingColour
            text: root.swing.timingMs === 0 ? qsTr("ON TIME") : (root.swing.timingMs < 0 ? qsTr("EARLY %1 MS") : qsTr("LATE %1 MS")).arg(Math.abs(root.swing.timingMs))
        }
        Gauge {
            width: 88
            share: root.swing.batShare
            tone: root.zoneColour
            text: root.swing.zoneName
        }
        Column {
            Heading {
                width: 108
                height: 34
                size: 25
                horizontalAlignment: Text.AlignHCenter
                text: root.swing.slap ? qsTr("SLAP") : qsTr("CHARGE %1%").arg(root.swing.chargePercent)
            }
            Meter {
                width: 108
                color: Theme.raised
                duration: 0
                fill: value >= 1 ? Theme.good : Theme.gold
                value: root.swing.chargePercent / 100
            }
        }
    }
    Caption {
        x: 12
        y: 56
        width: root.width - 24
        height: 22
        horizontalAlignment: Text.AlignHCenter
        text: Array.of(root.swing.pitch, root.swing.launch).filter(part => part).join("  |  ")
        font.letterSpacing: 0
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 9
    }

    // A needle over the range that makes contact, which is the lit middle.
    component Gauge: Column {
        id: gauge

        property real share: 0
        property color tone
        property string text

        Heading {
            width: gauge.width
            height: 34
            size: 25
            horizontalAlignment: Text.AlignHCenter
            text: gauge.text
            color: gauge.tone
        }
        Rectangle {
            width: gauge.width
            height: 8
            radius: 4
            color: Theme.panel

            Rectangle {
                anchors.centerIn: parent
                width: parent.width * 2 / 3
                height: 8
                color: Theme.line
            }
            Rectangle {
                anchors.centerIn: parent
                width: 2
                height: 8
                color: Theme.cream
            }
            Rectangle {
                x: (parent.width - width) * (0.5 + Math.max(-1.5, Math.min(1.5, gauge.share)) / 3)
                y: -3
                width: 7
                height: 14
                radius: 3
                color: gauge.tone
            }
        }
    }
}
