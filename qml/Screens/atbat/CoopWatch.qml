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

    width: 256
    height: column.height + 24
    radius: Theme.radius
    color: Theme.night

    Column {
        id: column

        x: 14
        y: 10
        width: root.width - 28
        spacing: 6

        Heading {
            width: parent.width
            height: 28
            text: !root.seated ? qsTr("IN THE STANDS") : root.count.turnsToGo === 1 ? qsTr("YOU’RE UP NEXT") : root.count.turnsToGo > 1 ? qsTr("YOU’RE UP IN %1 TURNS").arg(root.count.turnsToGo) : qsTr("WATCHING")
            color: root.count.turnsToGo === 1 ? Theme.gold : Theme.cream
        }
        Caption {
            visible: root.seated
            width: parent.width
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 10
            text: root.count.callPaid ? qsTr("YOU CALLED IT THIS INNING!") : qsTr("CALL THE SHOT FOR A COIN")
        }
        Row {
            visible: root.seated && !root.count.callPaid
            spacing: 6

            Repeater {
                model: [qsTr("LEFT (%1)").arg(root.keys.callLeft), qsTr("CENTRE (%1)").arg(root.keys.callCentre), qsTr("RIGHT (%1)").arg(root.keys.callRight)]

                Button {
                    required property int index
                    required property string modelData

                    width: 72
                    height: 32
                    size: 16
                    text: modelData
                    chosen: index === root.count.calledLane
                    onTriggered: root.atBat.callShot(index)
                }
            }
        }
        Button {
            width: parent.width
            height: 32
            symbol: "cheer"
            text: qsTr("CHEER (%1)").arg(root.keys.cheer)
            onTriggered: root.atBat.cheer()
        }
        Button {
            width: parent.width
            height: 32
            symbol: "camera"
            text: qsTr("%1 (%2)").arg(root.atBat.cameraName).arg(root.keys.camera)
            onTriggered: root.atBat.nextCamera()
        }
    }
}
