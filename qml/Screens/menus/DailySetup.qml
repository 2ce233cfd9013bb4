pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Today's daily run, and the player's first try at it.
LayoutColumn {
    id: root

    required property PlayerModel player
    readonly property setRunCard daily: player.choice.daily

    spacing: 10
    transform: SlideIn { fromX: -120 }

    Panel {
        title: qsTr("DAILY RUN")
        note: qsTr("%1 · A NEW ONE AT MIDNIGHT UTC").arg(root.daily.key)

        Layout.maximumWidth: Theme.upright ? Infinity : 720

        RunBrief {
            run: root.daily
            pictureWidth: 200
        }
        PerkText {
            color: Theme.muted
            words: qsTr("%1: %2").arg(root.daily.batter.name).arg(root.daily.batter.text)
        }
    }
    Panel {
        visible: root.daily.share === ""
        title: root.daily.status
        accent: root.daily.done ? Theme.sky : Theme.good

        Layout.maximumWidth: Theme.upright ? Infinity : 720

        Paragraph { text: root.daily.done ? qsTr("You can play it again for the usual rewards. Only the first try is the day’s result.") : qsTr("Everyone gets the same pitchers and the same offers today, with every card open. Your try is used once you start.") }
    }
    SharePanel {
        visible: lines !== ""
        title: root.daily.status
        note: qsTr("LATER TRIES PAY, BUT DO NOT COUNT")
        lines: root.daily.share
        onCopyWanted: lines => root.player.copy(lines)

        Layout.maximumWidth: Theme.upright ? Infinity : 720
    }
    Item { Layout.fillHeight: true }
}
