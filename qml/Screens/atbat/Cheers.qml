pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// Each cheer floats up in its sender's colour.
Item {
    id: root

    required property AtBatModel atBat

    implicitWidth: 200
    implicitHeight: 220

    Connections {
        target: root.atBat

        function onCheered(slot: int): void {
            if (root.children.length < 12)
                bubble.createObject(root, {"slot": slot, "x": Math.random() * root.width});
        }
    }
    Component {
        id: bubble

        Rectangle {
            id: cheer

            required property int slot

            width: 64
            height: 38
            radius: 19
            color: Theme.night

            Row {
                anchors.centerIn: parent
                spacing: 5

                SeatMark {
                    anchors.verticalCenter: parent.verticalCenter
                    slot: cheer.slot
                    size: 16
                }
                Icon {
                    icon: "cheer"
                    size: 22
                    color: Theme.seatColour(cheer.slot)
                }
            }
            NumberAnimation on y {
                from: root.height
                to: 0
                duration: 1300
                easing.type: Easing.OutCubic
                onFinished: cheer.destroy()
            }
        }
    }
}
