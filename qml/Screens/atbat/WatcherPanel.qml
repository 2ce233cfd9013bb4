pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// What those who are not batting can do: move their glove, cheer, emote, change the camera, or leave.
Rectangle {
    id: root

    required property AtBatModel atBat
    required property EmoteModel emotes
    required property PlayerInput input
    required property playerCard me
    required property PauseModel pause
    /// Several people play at this window.
    required property bool shared
    readonly property countView count: atBat.count
    readonly property bool seated: me.taken
    readonly property var keys: input.prompts
    readonly property bool holdsGlove: seated && count.stands.sections.length > 0

    signal gloveWanted(section: int)

    implicitWidth: Math.max(280, column.implicitWidth + 28)
    implicitHeight: column.implicitHeight + 24
    radius: Theme.radius
    color: Theme.night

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
            visible: root.holdsGlove
            text: root.keys.left === root.keys.right ? qsTr("PLACE YOUR GLOVE") : qsTr("YOUR GLOVE (%1 %2)").arg(root.keys.left).arg(root.keys.right)
        }
        GloveStrip {
            visible: root.holdsGlove
            stands: root.count.stands
            movable: true
            onPicked: section => root.gloveWanted(section)

            Layout.fillWidth: true
        }
        Caption {
            visible: root.holdsGlove && root.shared
            mayElide: true
            text: qsTr("%1: NEXT GLOVE · NOW %2").arg(root.keys.swapPocket).arg(Theme.isolated(root.me.name))

            Layout.preferredWidth: 200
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
                pause: root.pause
            }
        }
        LayoutRow {
            spacing: 6

            EmotesButton {
                implicitHeight: 32
                stretch: true
                emotes: root.emotes
                key: root.keys.emotes
            }
            Action {
                symbol: "camera"
                text: qsTr("%1 (%2)").arg(root.atBat.cameraName).arg(root.keys.camera)
                onTriggered: root.atBat.nextCamera()
            }
        }
    }

    component Action: Button {
        implicitHeight: 32
        stretch: true
    }
}
