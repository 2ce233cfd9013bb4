pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// What those who are not batting can do: call the shot, cheer, change the camera, or leave.
Rectangle {
    id: root

    required property PlayerInput input
    required property RoomModel room
    readonly property AtBatModel atBat: room.atBat
    readonly property countView count: atBat.count
    readonly property bool seated: room.run.me.taken
    readonly property var keys: input.prompts
    readonly property var lanes: [qsTr("LEFT (%1)").arg(keys.callLeft), qsTr("CENTRE (%1)").arg(keys.callCentre), qsTr("RIGHT (%1)").arg(keys.callRight)]

    implicitWidth: Math.max(256, column.implicitWidth + 28)
    implicitHeight: column.implicitHeight + 24
    radius: Theme.radius
    color: Theme.night

    TextMetrics {
        id: lanesInOneLine

        text: root.lanes.join("")
        font.family: Theme.headlineFont
        font.pixelSize: 16
    }
    LayoutColumn {
        id: column

        anchors.centerIn: parent
        width: root.width - 28
        spacing: 6

        Heading {
            text: !root.seated ? qsTr("IN THE STANDS") : root.count.turnsToGo === 1 ? qsTr("YOU’RE UP NEXT") : root.count.turnsToGo > 1 ? qsTr("YOU’RE UP IN %1 TURNS").arg(root.count.turnsToGo) : qsTr("WATCHING")
            color: root.count.turnsToGo === 1 ? Theme.gold : Theme.cream
        }
        Caption {
            visible: root.seated
            text: root.count.callPaid ? qsTr("YOU CALLED IT THIS INNING!") : qsTr("CALL THE SHOT FOR A COIN")
        }
        LayoutGrid {
            visible: root.seated && !root.count.callPaid
            columns: lanesInOneLine.advanceWidth > 260 ? 1 : 3
            columnSpacing: 6
            rowSpacing: 6

            Repeater {
                model: root.lanes

                Action {
                    required property int index
                    required property string modelData

                    size: 16
                    text: modelData
                    chosen: index === root.count.calledLane
                    onTriggered: root.atBat.callShot(index)
                }
            }
        }
        LayoutRow {
            spacing: 6

            Action {
                symbol: "cheer"
                text: qsTr("CHEER (%1)").arg(root.keys.cheer)
                onTriggered: root.atBat.cheer()
            }
            CardsButton {
                implicitHeight: 32
                stretch: true
                text: qsTr("CARDS (%1)").arg(root.keys.cards)
                pause: root.room.pause
            }
        }
        Action {
            symbol: "camera"
            text: qsTr("%1 (%2)").arg(root.atBat.cameraName).arg(root.keys.camera)
            onTriggered: root.atBat.nextCamera()
        }
    }

    component Action: Button {
        implicitHeight: 32
        stretch: true
    }
}
