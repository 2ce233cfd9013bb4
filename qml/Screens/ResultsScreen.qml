pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The end of a run: its score and pay, everyone's build, the feats earned, and the ways on.
Page {
    id: root

    required property ClipModel clips
    required property RoomLauncher launcher
    required property RoomModel room
    required property SoloLauncher solo
    required property WindowActions windowActions
    readonly property runView run: room.run
    readonly property resultsView results: room.results
    /// The tabs' titles, each with its component.
    readonly property var pages: Array.of([qsTr("SCORE"), score], [qsTr("BUILDS"), builds]).concat(results.award.feats.length > 0 ? [[qsTr("FEATS"), feats]] : [], results.award.share ? [[qsTr("SHARE"), share]] : [])

    title: results.reachedInning > 0 ? qsTr("EXTRA INNINGS") : run.won ? qsTr("MAP BEATEN!") : qsTr("GAME OVER")
    subtitle: results.setting
    backText: ""
    dimmed: true
    mainButton: again.visible ? again : playOn.visible ? playOn : results.playingOn && room.mayPlayAgain ? tabs.currentTab : home
    tabItems: Tabs {
        id: tabs

        titles: root.pages.map(page => page[0])
    }
    headerItems: Item {
        implicitWidth: logo.width

        SvgImage {
            id: logo

            anchors.centerIn: parent
            width: 118
            height: 68
            name: "logo"
        }
    }
    leftActions: [
        Button {
            id: home

            main: root.mainButton === home
            implicitHeight: 44
            text: qsTr("MAIN MENU")
            symbol: "left"
            onTriggered: root.launcher.askToLeave()
        },
        // These three leave room for the banner that names who is waited for.
        CardsButton {
            bare: root.results.playingOn
            pause: root.room.pause
        },
        Button {
            bare: root.results.playingOn
            text: qsTr("SAVE CLIP")
            symbol: "video"
            onTriggered: root.clips.open()
        },
        Button {
            bare: root.results.playingOn || Theme.upright || playOn.visible
            text: qsTr("SAVE PICTURE")
            symbol: "camera"
            onTriggered: root.windowActions.savePicture()
        }
    ]
    rightActions: [
        Button {
            id: playOn

            visible: root.launcher.mayPlayOn
            // A hidden button would keep the focus.
            enabled: visible
            main: root.mainButton === playOn
            implicitHeight: 58
            text: qsTr("EXTRA INNINGS")
            symbol: "up"
            onTriggered: root.launcher.playOn()

            Accessible.description: qsTr("Play on against ever steeper goals. The win is yours, whatever happens.")
        },
        CornerButton {
            id: again

            visible: root.room.mayPlayAgain && !root.results.playingOn
            enabled: visible
            text: qsTr("PLAY AGAIN")
            symbol: "reroll"
            onTriggered: root.room.run.coop ? root.launcher.backToLobby() : root.solo.playAgain()
        }
    ]

    LazyLoader {
        sourceComponent: root.pages[tabs.current]?.[1] ?? score

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 200
    }
    Component {
        id: score

        ScorePage {
            run: root.run
            results: root.results
        }
    }
    Component {
        id: builds

        TeamBuilds { results: root.results }
    }
    Component {
        id: feats

        FeatList {
            feats: root.results.award.feats
            title: qsTr("FEATS EARNED")
            note: qsTr("YOUR SHOP MAY NOW OFFER THEIR CARDS")
        }
    }
    Component {
        id: share

        LayoutColumn {
            SharePanel {
                lines: root.results.award.share
                note: qsTr("ALSO IN THE ALMANAC’S PAST RUNS")
                onCopyWanted: lines => root.room.lobby.copy(lines)

                Layout.maximumWidth: 820
                Layout.alignment: Qt.AlignHCenter
            }
        }
    }
}
