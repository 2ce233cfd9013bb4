pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// Where the fair balls came down, on the park's own outline.
Item {
    id: root

    required property resultsView results
    readonly property real reachFt: Math.max(450, results.longestFt + 15)
    /// Steps of the canvas to a foot.
    readonly property real zoom: Math.min(height / reachFt, width / reachFt / 1.42)

    function place(feet: point): point {
        return Qt.point(width / 2 + feet.x * zoom, height - feet.y * zoom);
    }

    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("Spray chart")

    onZoomChanged: field.requestPaint()

    Canvas {
        id: field

        function trace(context: var, corners: var, fill: color): void {
            context.beginPath();
            for (const corner of [Qt.point(0, 0)].concat(corners))
                context.lineTo(root.place(corner).x, root.place(corner).y);
            context.closePath();
            context.fillStyle = fill;
            context.fill();
        }

        width: root.width * Theme.unit
        height: root.height * Theme.unit
        scale: 1 / Theme.unit
        transformOrigin: Item.TopLeft

        onPaint: {
            const context = getContext("2d");
            context.reset();
            context.scale(Theme.unit, Theme.unit);
            context.lineJoin = "round";
            trace(context, root.results.wall, "#1F7A4D");
            context.strokeStyle = Theme.cream;
            context.lineWidth = 2;
            context.stroke();
            trace(context, [Qt.point(-64, 64), Qt.point(0, 127), Qt.point(64, 64)], "#D9965B");
        }
    }
    Each {
        of: root.results.spray

        SeatMark {
            required property sprayCard card

            x: root.place(card.feet).x - width / 2
            y: root.place(card.feet).y - height / 2
            slot: card.slot
            size: card.homeRun ? 10 : 6
        }
    }
}
