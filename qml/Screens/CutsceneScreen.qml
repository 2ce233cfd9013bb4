pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Letterbox bars, and the card of the part that the camera is playing.
FocusArea {
    id: root

    required property PlayerInput input
    required property RoomModel room
    readonly property runView run: room.run
    readonly property shotView shot: room.shot
    readonly property bool pad: input.lastDevice === "pad"

    mainButton: next
    statusArea: barMiddle

    onEscaped: shot.skippable ? room.skip() : room.pause.menuWanted = true

    LayoutColumn {
        anchors.fill: parent
        spacing: 0

        Bar {
            Heading {
                stretch: false
                size: 22
                color: Theme.muted
                text: qsTr("%1 · INNING %2").arg(root.run.park.name).arg(root.run.inning.number)
            }
            Item {
                id: barMiddle

                implicitHeight: 44

                Layout.fillWidth: true
            }
            Button {
                implicitHeight: 32
                text: root.shot.skippable ? (root.pad ? qsTr("SKIP (B)") : qsTr("SKIP (ESC)")) : qsTr("MENU")
                onTriggered: root.escaped()
            }
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            LazyLoader {
                anchors.left: parent.left
                anchors.bottom: parent.bottom
                anchors.leftMargin: 50
                anchors.bottomMargin: Math.min(48, (parent.height - height) / 2)
                sourceComponent: ({[ShotPart.Park]: park, [ShotPart.Batter]: batter, [ShotPart.Pitcher]: pitcher, [ShotPart.WalkUp]: walkUp, [ShotPart.BossDown]: bossDown})[root.shot.part] ?? null
            }
            LazyLoader {
                anchors.horizontalCenter: parent.horizontalCenter
                anchors.bottom: parent.bottom
                anchors.bottomMargin: 8
                width: Math.min(implicitWidth, parent.width - 2 * Theme.margin)
                sourceComponent: ({[ShotPart.FaceOff]: faceOff, [ShotPart.Outro]: outro})[root.shot.part] ?? null
            }
        }
        Bar {
            Spacer {}
            Button {
                id: next

                visible: root.shot.skippable
                implicitHeight: 38
                baseWidth: 170
                main: root.shot.waits
                text: qsTr("NEXT")
                symbol: "right"
                onTriggered: root.room.proceed()
            }
        }
    }

    Component {
        id: park

        ParkIntro { run: root.run }
    }
    Component {
        id: batter

        BatterIntro { player: root.shot.featured }
    }
    Component {
        id: pitcher

        PitcherIntro { pitcher: root.run.inning.pitcher }
    }
    Component {
        id: faceOff

        FaceOff {
            batter: root.shot.featured.name
            batterColour: Theme.seatColour(root.shot.featured.slot)
            pitcher: root.run.inning.pitcher.name
            waitingFor: root.shot.waitingFor
        }
    }
    Component {
        id: walkUp

        Banner {
            size: 64
            title: root.shot.featured.name
            detail: qsTr("NOW BATTING")
            color: Theme.seatColour(root.shot.featured.slot)
        }
    }
    Component {
        id: bossDown

        Banner {
            title: qsTr("BOSS DOWN!")
            detail: qsTr("%1 HAS BEEN KNOCKED OUT OF THE GAME").arg(root.run.inning.pitcher.name)
        }
    }
    Component {
        id: outro

        Banner {
            size: 88
            title: !root.run.extraInnings ? (root.run.won ? qsTr("MAP BEATEN!") : qsTr("GAME OVER")) : root.run.inning.cleared ? qsTr("EVERY INNING BEATEN!") : qsTr("EXTRA INNINGS OVER")
            detail: (root.run.extraInnings ? qsTr("%1 INNINGS CLEARED · %2 POINTS").arg(root.run.inningsCleared) : qsTr("%1 OF %2 INNINGS · %3 POINTS").arg(root.run.inningsCleared).arg(root.run.innings.length)).arg(Theme.number(root.run.totalScore))
            color: root.run.won ? Theme.gold : Theme.bad
        }
    }

    component Bar: Rectangle {
        default property alias content: row.data

        implicitHeight: 52
        color: Theme.night

        Layout.fillWidth: true

        LayoutRow {
            id: row

            anchors.fill: parent
            anchors.leftMargin: Theme.margin
            anchors.rightMargin: Theme.margin + 4
            spacing: 14
        }
    }
}
