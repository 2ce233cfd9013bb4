pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// The choice of the ball that a new one replaces, the card that a trick is used on, or the item to give in a swap.
Panel {
    id: root

    required property ShopModel shop
    readonly property shopView view: shop.view
    property int shownPlace: view.likeliestTarget
    property itemCard blank
    readonly property itemCard shown: view.targets[shownPlace] ?? blank
    /// The tile of the likeliest target.
    property Pressable likeliest: null

    signal picked(place: int)

    title: (view.swapping ? qsTr("WHICH ITEM DO YOU GIVE FOR %1?") : view.aimed.ball ? qsTr("WHICH BALL DOES %1 REPLACE?") : qsTr("USE %1 ON WHICH CARD?")).arg(view.aimed.name)

    PerkText {
        fitHeight: 36
        words: root.view.aimed.text

        Layout.maximumHeight: 70
    }
    LayoutRow {
        spacing: 12

        Layout.fillHeight: false
        Layout.leftMargin: 4

        ViewRepeater {
            of: root.view.targets

            LayoutColumn {
                id: choice

                required property itemCard card

                spacing: 6

                Layout.fillWidth: false
                Layout.preferredWidth: tile.size

                HeldCard {
                    id: tile

                    card: choice.card
                    size: Math.min(76, (root.width - 36) / Math.max(1, root.view.targets.length) - 12)
                    available: card.refusal === ""
                    opacity: available ? 1 : 0.45
                    text: qsTr("Choose %1: %2").arg(card.place + 1).arg(card.name)
                    onLitChanged: if (lit) root.shownPlace = card.place
                    onTriggered: root.picked(card.place)

                    Binding {
                        when: tile.card.place === root.view.likeliestTarget
                        target: root
                        property: "likeliest"
                        value: tile
                        restoreMode: Binding.RestoreNone
                    }
                }
                Heading {
                    horizontalAlignment: Text.AlignHCenter
                    size: 18
                    color: Theme.muted
                    text: choice.card.where ? qsTr("POCKET") : ""
                }
            }
        }
        Spacer {}
    }
    LayoutColumn {
        spacing: 0

        Heading {
            size: 23
            text: root.shown.refusal ? qsTr("%1 · %2").arg(root.shown.name).arg(root.shown.refusal) : root.shown.name
            color: root.shown.refusal ? Theme.muted : Theme.cream
        }
        PerkText {
            fitHeight: 36
            words: root.shown.text
        }
    }
}
