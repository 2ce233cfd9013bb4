pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Theme

// Nine of the run's innings, along a winding path over a field.
Rectangle {
    id: root

    property alias of: markers.of
    /// The number of the inning whose details are shown.
    property int shown: 0
    /// In an upright window the path snakes through three rows, or two if it is low.
    readonly property int perRow: !Theme.upright ? markers.count : height >= 530 ? 3 : 5
    readonly property int rows: Math.ceil(markers.count / Math.max(1, perRow))
    /// How far the path swings up and down. A low map has room only for a straight one.
    readonly property real sway: Math.max(0, Math.min(34, (height - 192) / 2))

    signal asked(number: int)

    /// Where the path is, `along` innings from the first.
    function at(along: real): point {
        if (!Theme.upright)
            return Qt.point(72 + along * (width - 144) / Math.max(1, perRow - 1), height / 2 - 22 + 9 * sway / 34 + sway * Math.cos(along * 2 * Math.PI / 3 - 1.05));
        const row = Math.min(rows - 1, Math.floor(along / perRow));
        const step = along - row * perRow;
        // Past a row's last inning, the path bends round to the next row.
        const bend = Math.max(0, step - (perRow - 1)) * Math.PI;
        const across = Math.min(step, perRow - 1) + 0.3 * Math.sin(bend);
        return Qt.point(width * ((row % 2 ? perRow - 1 - across : across) + 0.5) / perRow, height * (row + 1 - Math.cos(bend) / 2) / rows - 18);
    }

    implicitHeight: Theme.upright ? 540 : 184
    radius: Theme.radius
    color: "#17573F"
    border.color: "#1F7A5A"

    onPerRowChanged: path.requestPaint()

    // Mown stripes.
    LayoutRow {
        anchors.fill: parent
        anchors.margins: 1
        spacing: 0

        Repeater {
            model: 9

            Rectangle {
                required property int index

                color: index % 2 ? "#1A6147" : "transparent"

                Layout.fillWidth: true
                Layout.fillHeight: true
            }
        }
    }
    ScaledCanvas {
        id: path

        function stroke(context: var, colour: color, width: real): void {
            context.strokeStyle = colour;
            context.lineWidth = width;
            context.stroke();
        }

        onDraw: context => {
            context.beginPath();
            for (let along = 0; along <= markers.count - 1; along += 1 / 16)
                context.lineTo(root.at(along).x, root.at(along).y);
            stroke(context, Theme.night, 42);
            stroke(context, "#D9965B", 32);
            context.setLineDash([3, 3]);
            stroke(context, Theme.cream, 4);
        }
    }
    ViewRepeater {
        id: markers

        InningMarker {
            required property int index

            x: root.at(index).x - width / 2
            y: root.at(index).y - faceCentre
            width: Theme.upright ? 150 : 124
            shown: card.number === root.shown
            onLitChanged: if (lit) root.asked(card.number)
        }
    }
}
