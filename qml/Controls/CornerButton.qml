import QtQuick

// The button that leads on from a screen, at the right of a Page's footer.
Button {
    implicitHeight: 58
    baseWidth: 260
    main: true
}
