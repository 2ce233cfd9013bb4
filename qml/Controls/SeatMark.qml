import QtQuick
import Derby.Theme

// The colour and shape that identify a player on every screen.
Icon {
    property int slot: 0

    icon: ["circle", "diamond", "triangle", "square"][slot] ?? "eye"
    color: Theme.seatColour(slot)
}
