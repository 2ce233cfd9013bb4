pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls

// The marks of several seats, side by side.
Row {
    id: root

    required property var seats
    property int size: 14

    spacing: 2

    Repeater {
        model: Array.from(root.seats)

        SeatMark {
            required property int modelData

            slot: modelData
            size: root.size
        }
    }
}
