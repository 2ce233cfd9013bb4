pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Theme

// Lines over axes that run from 0 to `most`. Each of `lines` is {points, colour, width, dashed,
// filled}, with its points in the axes' own units.
Item {
    id: root

    property point most: Qt.point(1, 1)
    property var lines: []
    /// Between the upright grid lines.
    property real gridStep: 1

    function place(at: point): point {
        return Qt.point(2 + at.x / most.x * (width - 4), height - 1 - at.y / most.y * (height - 4));
    }

    Layout.fillWidth: true
    Layout.fillHeight: true

    Accessible.role: Accessible.Chart

    onLinesChanged: canvas.requestPaint()
    onMostChanged: canvas.requestPaint()

    ScaledCanvas {
        id: canvas

        function trace(context: var, line: var): void {
            const points = Array.from(line.points, at => root.place(at));
            if (points.length === 0)
                return;
            context.beginPath();
            points.forEach(at => context.lineTo(at.x, at.y));
            context.setLineDash(line.dashed ? [3, 3] : [1000, 0]);
            context.strokeStyle = line.colour;
            context.lineWidth = line.width;
            context.stroke();
            if (!line.filled)
                return;
            context.lineTo(points[points.length - 1].x, root.height - 1);
            context.lineTo(points[0].x, root.height - 1);
            context.fillStyle = Qt.alpha(line.colour, 0.18);
            context.fill();
        }

        onDraw: context => {
            const step = Math.max(root.gridStep, root.most.x / 40);
            for (let x = 0; x <= root.most.x; x += step)
                trace(context, {"points": [Qt.point(x, 0), Qt.point(x, root.most.y)], "colour": Theme.raised, "width": 1});
            trace(context, {"points": [Qt.point(0, 0), Qt.point(root.most.x, 0)], "colour": Theme.line, "width": 2});
            root.lines.forEach(line => trace(context, line));
        }
    }
}
