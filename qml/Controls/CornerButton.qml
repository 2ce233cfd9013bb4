import QtQuick

// The button that goes to the next screen, at the right of a Page's footer.
Button {
    implicitHeight: 58
    baseWidth: 260
    main: true
}
