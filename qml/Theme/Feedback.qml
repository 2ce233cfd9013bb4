pragma Singleton
import QtQuick

// Events from any control, which the window turns into sounds and input routing.
QtObject {
    /// The control under the pointer.
    property Item hovered: null

    signal focused
    signal pressed
    signal refused
}
