pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models

// A park's thumbnail, in its own colours.
SvgImage {
    property parkCard park

    height: width / 2
    name: park.skyline ? "parks/" + park.skyline : ""
    colours: ({"3F7FE0": park.skyTop, "FFD9A0": park.skyHorizon, "56B94E": park.grass, "1F7A5A": park.wall, "C9553F": park.stands})

    Layout.preferredHeight: Layout.preferredWidth / 2
}
