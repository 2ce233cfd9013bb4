pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The families of items that this run's shops stock, and the ballpark works that have been built.
Rectangle {
    id: root

    required property var families
    required property var works

    visible: families.length + works.length > 0
    implicitHeight: 38
    radius: Theme.radius
    color: Theme.panel
    border.color: Theme.raised

    Layout.fillWidth: true

    LayoutRow {
        anchors.fill: parent
        anchors.leftMargin: 14
        anchors.rightMargin: 14
        spacing: 22

        Caption {
            visible: root.families.length > 0
            stretch: false
            text: qsTr("THE SHOPS STOCK")
        }
        ViewRepeater {
            of: root.families

            LayoutRow {
                id: family

                required property itemCard card

                spacing: 7

                Layout.maximumWidth: implicitWidth

                ItemArt {
                    item: family.card
                    size: 30
                }
                Heading {
                    size: 23
                    text: family.card.name
                }
            }
        }
        Spacer {}
        LayoutRow {
            visible: root.works.length > 0
            spacing: 8

            Layout.fillWidth: false

            Caption {
                stretch: false
                text: qsTr("BUILT")
            }
            BuildRow {
                size: 30
                of: root.works
            }
        }
    }
}
