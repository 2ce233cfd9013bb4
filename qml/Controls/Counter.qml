import QtQuick
import Derby.Theme

// A number that counts its way to each new value.
Heading {
    property real value: 0

    text: Theme.number(value)
    stretch: false

    Behavior on value {
        NumberAnimation { duration: Theme.slideMs }
    }
}
