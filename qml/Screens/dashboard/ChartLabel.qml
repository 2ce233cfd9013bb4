import QtQuick
import Derby.Controls

// A label inside a chart. It keeps its size whatever the text size setting.
Caption {
    font.pixelSize: 12
}
