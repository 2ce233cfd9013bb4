pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The sections of the stands from foul pole to foul pole, with the mark of each player who holds a glove there.
Item {
    id: root

    required property standsView stands
    /// Pressing a section moves this player's glove there.
    property bool movable: false
    /// How far the middle section stands above the two at the ends.
    readonly property int rise: 10

    signal picked(section: int)

    implicitWidth: 252
    implicitHeight: 44

    ViewRepeater {
        id: sections

        of: root.stands.sections

        Pressable {
            id: section

            required property sectionCard card
            required property int index
            readonly property real across: 2 * index / Math.max(1, sections.count - 1) - 1

            x: index * root.width / Math.max(1, sections.count) + 1
            y: root.rise * across * across
            width: root.width / Math.max(1, sections.count) - 2
            height: root.height - root.rise
            enabled: root.movable
            focusPolicy: Qt.NoFocus
            text: qsTr("Section %1").arg(index + 1)
            background: Rectangle {
                radius: 5
                color: section.hovered && root.movable ? Theme.line : section.card.mine ? Theme.raised : Theme.panel
                border.color: section.card.mine ? Theme.gold : Theme.raised
                border.width: section.card.mine ? 2 : 1
            }

            Accessible.description: card.names
            Accessible.selected: card.mine

            onTriggered: root.picked(index)

            Grid {
                anchors.centerIn: parent
                columns: section.card.gloveSlots.length > 2 ? 2 : 1
                spacing: 1

                Repeater {
                    model: Array.from(section.card.gloveSlots)

                    SeatMark {
                        required property int modelData

                        slot: modelData
                        size: Array.of(0, 18, 13)[section.card.gloveSlots.length] ?? 10
                    }
                }
            }
        }
    }
}
