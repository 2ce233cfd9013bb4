import QtQuick
import Derby.Theme

// A number that animates to each new value.
Heading {
    property real value: 0

    text: Theme.number(value)
    stretch: false

    Behavior on value {
        NumberAnimation { duration: Theme.slideMs }
    }
}
