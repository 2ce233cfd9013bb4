pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Why the swing went as it did: its timing, where it met the bat, and its charge.
Rectangle {
    id: root

    required property swingCard swing
    /// The hang time and the peak, once the play is called.
    property string flight
    readonly property color timingColour: Math.abs(swing.timingShare) > 1 ? Theme.bad : Math.abs(swing.timingShare) > 0.5 ? Theme.gold : Theme.good
    readonly property color zoneColour: [Theme.bad, Theme.seatColour(3), Theme.sky, Theme.good][swing.zone]

    implicitWidth: 372
    implicitHeight: column.implicitHeight + 18
    radius: Theme.radius
    color: Theme.night

    LayoutColumn {
        id: column

        anchors.centerIn: parent
        width: root.width - 28
        spacing: 10

        LayoutRow {
            spacing: 12

            Reading {
                tone: root.timingColour
                text: root.swing.timingMs === 0 ? qsTr("ON TIME") : (root.swing.timingMs < 0 ? qsTr("EARLY %1 MS") : qsTr("LATE %1 MS")).arg(Math.abs(root.swing.timingMs))

                Layout.preferredWidth: 124

                Gauge {
                    share: root.swing.timingShare
                    tone: root.timingColour
                }
            }
            Reading {
                tone: root.zoneColour
                text: root.swing.zoneName

                Layout.preferredWidth: 88

                Gauge {
                    share: root.swing.batShare
                    tone: root.zoneColour
                }
            }
            Reading {
                tone: Theme.cream
                text: root.swing.slap ? qsTr("SLAP") : qsTr("CHARGE %1%").arg(root.swing.chargePercent)

                Layout.preferredWidth: 108

                Meter {
                    color: Theme.raised
                    duration: 0
                    fill: value >= 1 ? Theme.good : Theme.gold
                    value: root.swing.chargePercent / 100
                }
            }
        }
        Paragraph {
            horizontalAlignment: Text.AlignHCenter
            color: Theme.muted
            font.weight: Font.Bold
            // Any larger, and its lines would push the card up into the charge ring.
            font.pixelSize: Math.min(Theme.smallText - 1, 15)
            text: Array.of(root.swing.pitch, root.swing.launch, root.flight).filter(part => part).join("  |  ")
        }
    }

    // A heading over the gauge that is put into it.
    component Reading: LayoutColumn {
        property alias text: label.text
        property alias tone: label.color

        spacing: 3

        Heading {
            id: label

            size: 25
            horizontalAlignment: Text.AlignHCenter
        }
    }
    // A needle over the range that makes contact, which is the lit middle.
    component Gauge: Rectangle {
        id: gauge

        property real share: 0
        property color tone

        implicitHeight: 8
        radius: 4
        color: Theme.panel

        Layout.fillWidth: true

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
            anchors.verticalCenter: parent.verticalCenter
            width: 7
            height: 14
            radius: 3
            color: gauge.tone
        }
    }
}
