pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The latest plays, the newest on top.
Rectangle {
    id: root

    required property var lines
    property int lineHeight: 20

    implicitWidth: Math.max(270, Math.min(310, column.implicitWidth + 16))
    implicitHeight: column.implicitHeight
    opacity: lines.length > 0 ? 1 : 0
    radius: 6
    color: Theme.night

    Rectangle {
        width: parent.width
        height: root.lineHeight
        radius: 6
        color: Theme.raised
    }
    LayoutColumn {
        id: column

        anchors.left: parent.left
        anchors.right: parent.right
        anchors.margins: 8
        spacing: 0

        ViewRepeater {
            of: root.lines.slice().reverse()

            LayoutRow {
                id: line

                required property feedCard card
                required property int index

                spacing: 7

                Layout.minimumHeight: root.lineHeight

                SeatMark {
                    slot: line.card.slot
                    size: 11
                }
                // It wraps and shrinks further than other text, so that a long name never hides the play.
                Heading {
                    id: words

                    stretch: false
                    size: 0.8 * root.lineHeight
                    minimumPixelSize: 7
                    wrapMode: Text.Wrap
                    fontSizeMode: Text.Fit
                    topPadding: 0
                    text: line.card.text
                    color: line.card.news ? Theme.sky : line.index === 0 || line.card.points ? Theme.cream : Theme.muted

                    // Its implicit width shrinks with the text, which would set the layout off again.
                    Layout.preferredWidth: Math.ceil(natural.advanceWidth) + 2
                    Layout.maximumWidth: Layout.preferredWidth
                    Layout.preferredHeight: root.lineHeight

                    TextMetrics {
                        id: natural

                        text: words.text
                        font: words.font
                    }
                }
                Heading {
                    visible: text !== ""
                    size: 0.8 * root.lineHeight
                    text: line.card.points
                    color: Theme.gold

                    Layout.fillWidth: false
                }
            }
        }
    }
}
