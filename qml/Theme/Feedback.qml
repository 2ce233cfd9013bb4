pragma Singleton
import QtQuick

// What controls have to tell the window, which turns it into sound and input routing.
QtObject {
    /// The control under the pointer.
    property Item hovered: null

    signal focused
    signal pressed
    signal refused
}
