import QtQuick
import Derby.Controls
import Derby.Theme

// Who points at a card.
Rectangle {
    id: root

    required property var seats
    property int size: 14
    readonly property bool overhangs: true

    visible: seats.length > 0
    width: marks.width + size * 0.7
    height: size * 1.5
    radius: height / 2
    color: Theme.night
    border.color: Theme.seatColour(seats[0] ?? 0)
    border.width: 2

    Row {
        id: marks

        anchors.centerIn: parent
        spacing: 2

        Icon {
            icon: "point"
            size: root.size
        }
        SeatMarks {
            seats: root.seats
            size: root.size
        }
    }
}
