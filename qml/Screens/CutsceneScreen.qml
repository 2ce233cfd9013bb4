pragma ComponentBehavior: Bound
import QtQuick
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
    readonly property int bar: 52

    mainButton: next

    onEscaped: shot.skippable ? room.skip() : room.pause.menuWanted = true

    Rectangle {
        width: root.width
        height: root.bar
        color: Theme.night

        Heading {
            x: Theme.margin
            height: parent.height
            size: 22
            color: Theme.muted
            text: qsTr("%1 · INNING %2").arg(root.run.park.name).arg(root.run.inning.number)
        }
        Button {
            x: root.width - width - Theme.margin
            anchors.verticalCenter: parent.verticalCenter
            height: 32
            text: root.shot.skippable ? (root.pad ? qsTr("SKIP (B)") : qsTr("SKIP (ESC)")) : qsTr("MENU")
            onTriggered: root.escaped()
        }
    }
    Rectangle {
        y: root.height - height
        width: root.width
        height: root.bar
        color: Theme.night
    }

    Lazy {
        x: 56
        y: root.height - root.bar - height - 40
        sourceComponent: ({[ShotPart.Park]: park, [ShotPart.Batter]: batter, [ShotPart.Pitcher]: pitcher, [ShotPart.WalkUp]: walkUp, [ShotPart.BossDown]: bossDown})[root.shot.part] ?? null
    }
    Lazy {
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height - root.bar - height - 8
        sourceComponent: ({[ShotPart.FaceOff]: faceOff, [ShotPart.Outro]: outro})[root.shot.part] ?? null
    }
    Button {
        id: next

        visible: root.shot.skippable
        x: root.width - width - Theme.margin - 4
        y: root.height - (root.bar + height) / 2
        width: 170
        height: 38
        main: root.shot.waits
        text: qsTr("NEXT")
        symbol: "right"
        onTriggered: root.room.proceed()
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
            title: root.run.won ? qsTr("MAP BEATEN!") : qsTr("GAME OVER")
            detail: qsTr("%1 OF %2 INNINGS · %3 POINTS").arg(root.run.inningsCleared).arg(root.run.innings.length).arg(Theme.number(root.run.totalScore))
            color: root.run.won ? Theme.gold : Theme.bad
        }
    }
}
