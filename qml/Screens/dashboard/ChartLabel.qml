import QtQuick
import Derby.Controls

// Part of a chart's drawing, so it keeps its size whatever the text setting.
Caption {
    font.pixelSize: 12
}
