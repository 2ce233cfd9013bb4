import QtQuick
import Derby.Theme

// A Canvas that fills its parent, is drawn on in canvas units, and stays sharp at any scale.
Canvas {
    signal draw(context: var)

    width: parent.width * Theme.unit
    height: parent.height * Theme.unit
    scale: 1 / Theme.unit
    transformOrigin: Item.TopLeft

    onPaint: {
        const context = getContext("2d");
        context.reset();
        context.scale(Theme.unit, Theme.unit);
        context.lineJoin = "round";
        draw(context);
    }
}
