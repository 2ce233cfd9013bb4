pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Every card of a run with its text: a page for each player, and one for the run's rules, bosses and families.
Dialog {
    id: root

    required property runView run
    /// The player whose page opens first.
    required property int firstPlayerId
    property playerCard nobody
    readonly property playerCard player: run.team[tabs.current] ?? nobody

    signal closed

    title: qsTr("CARDS")
    cardWidth: (width - 80) * 2 / (1 + Theme.textScale)
    mainButton: tabs.currentTab

    onEscaped: closed()
    Component.onCompleted: {
        tabs.current = Math.max(0, Array.from(run.team).findIndex(each => each.playerId === firstPlayerId));
        focusMain();
    }

    LayoutRow {
        spacing: 14

        Tabs {
            id: tabs

            titles: Array.from(root.run.team).map(each => each.name).concat(qsTr("THIS RUN"))
            onCurrentChanged: page.contentY = 0
        }
        Spacer {}
    }
    ScrollColumn {
        id: page

        implicitHeight: root.height - 270

        RuleTile {
            visible: root.player.taken
            face: root.player.face
            text: root.player.batterName
            words: root.player.batterText
        }
        CardGroup {
            title: qsTr("BAT AND ITEMS, IN ORDER")
            cards: root.player.build
        }
        CardGroup {
            title: qsTr("THE BAG")
            cards: root.player.bag
        }
        CardGroup {
            title: qsTr("TRICKS")
            cards: Array.from(root.player.tricks).concat(Array.from(root.player.tricksInPlay))
        }
        CardGroup {
            title: qsTr("RULES OF THIS RUN")
            cards: root.player.taken ? [] : root.run.rules
        }
        CardGroup {
            title: qsTr("BALLPARK WORKS")
            cards: root.player.taken ? [] : root.run.works
        }
        ViewRepeater {
            of: root.player.taken ? [] : Array.from(root.run.nearInnings).filter(inning => inning.number === root.run.inning.number || inning.pitcher.boss && !inning.cleared)

            RuleTile {
                required property inningCard card

                face: card.pitcher.face
                boss: card.pitcher.boss
                text: qsTr("INNING %1 · %2").arg(card.number).arg(card.pitcher.name)
                words: Array.of(card.pitcher.text, card.pitcher.ball).filter(line => line).join(" ")
            }
        }
        CardGroup {
            title: qsTr("FAMILIES IN STOCK")
            cards: root.player.taken ? [] : root.run.families
        }
    }
    Button {
        text: qsTr("CLOSE")
        symbol: "cross"
        onTriggered: root.closed()

        Layout.alignment: Qt.AlignRight
    }
}
