pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Theme

// The name of a key or a button, which shrinks to the room that it has.
Chip {
    implicitHeight: 22
    slant: 0
    radius: 5
    color: Theme.cream
}
