import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// A home run is coming to a glove at this window: a ring closes on the moment to press, and then the result shows.
Rectangle {
    id: root

    required property AtBatModel atBat
    required property string key
    readonly property catchView view: atBat.catching
    readonly property color tone: view.coming ? Theme.gold : view.caught ? Theme.good : Theme.bad
    /// The ring takes this long to close.
    readonly property real closingSeconds: 1.2

    visible: view.title !== ""
    implicitWidth: 460
    implicitHeight: 124
    radius: height / 2
    color: Theme.night
    border.color: tone
    border.width: 2

    Accessible.role: Accessible.AlertMessage
    Accessible.name: view.title

    Rectangle {
        id: glove

        x: (root.height - width) / 2
        anchors.verticalCenter: parent.verticalCenter
        width: 52
        height: width
        radius: width / 2
        color: Theme.seatColour(root.view.slot)

        Icon {
            anchors.centerIn: parent
            icon: root.view.coming || root.view.caught ? "glove" : "cross"
            size: 32
            color: Theme.night
        }
    }
    Rectangle {
        visible: root.view.coming
        anchors.centerIn: glove
        width: glove.width + 64 * Math.max(0, Math.min(1, root.atBat.secondsToCatch / root.closingSeconds))
        height: width
        radius: width / 2
        color: "transparent"
        border.color: root.atBat.secondsToCatch < root.closingSeconds ? Theme.gold : Theme.line
        border.width: 5
    }
    LayoutColumn {
        anchors.left: parent.left
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        anchors.leftMargin: root.height + 6
        anchors.rightMargin: 36
        spacing: 2

        Heading {
            size: 56
            text: root.view.title
            color: root.tone
        }
        KeyHint {
            visible: root.view.coming
            key: root.key
            text: qsTr("AS THE RING CLOSES")
        }
        Heading {
            visible: !root.view.coming
            size: 24
            text: root.view.detail
        }
    }
}
