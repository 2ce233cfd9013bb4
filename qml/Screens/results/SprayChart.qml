pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Where the fair balls came down, on the park's own outline.
Item {
    id: root

    required property resultsView results
    readonly property real reachFt: Math.max(450, results.longestFt + 15)
    /// Canvas units per foot.
    readonly property real zoom: Math.min(height / reachFt, width / reachFt / 1.42)
    /// Home plate, placed so that the field is centred.
    readonly property point home: Qt.point(width / 2, (height + reachFt * zoom) / 2)

    function place(feet: point): point {
        return Qt.point(home.x + feet.x * zoom, home.y - feet.y * zoom);
    }

    Layout.fillWidth: true
    Layout.fillHeight: true

    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("Spray chart")

    onResultsChanged: field.requestPaint()
    onZoomChanged: field.requestPaint()

    ScaledCanvas {
        id: field

        function arc(feet: real): var {
            return Array.from({"length": 13}, (_, step) => (step - 6) * Math.PI / 24).map(angle => Qt.point(feet * Math.sin(angle), feet * Math.cos(angle)));
        }

        function trace(context: var, corners: var, fill: color): void {
            context.beginPath();
            for (const corner of [Qt.point(0, 0)].concat(corners))
                context.lineTo(root.place(corner).x, root.place(corner).y);
            context.closePath();
            context.fillStyle = fill;
            context.fill();
        }

        onDraw: context => {
            trace(context, root.results.wall, "#1F7A4D");
            context.strokeStyle = Theme.cream;
            context.lineWidth = 2;
            context.stroke();
            trace(context, arc(150), "#D9965B");
            trace(context, [Qt.point(0, 16), Qt.point(-50, 66), Qt.point(0, 116), Qt.point(50, 66), Qt.point(0, 16)], "#1F7A4D");
            context.strokeStyle = Qt.alpha(Theme.cream, 0.2);
            context.lineWidth = 1;
            for (let feet = 200; feet < root.reachFt; feet += 100) {
                context.beginPath();
                context.arc(root.home.x, root.home.y, feet * root.zoom, -0.75 * Math.PI, -0.25 * Math.PI);
                context.stroke();
            }
        }
    }
    ViewRepeater {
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
