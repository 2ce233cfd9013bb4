pragma Singleton
import QtQuick

// Colours, fonts and sizes. Sizes are in canvas units: screens are laid out on a canvas of at least
// 1280 × 720, or 960 × 1280 in an upright window, which the window scales by `unit`.
QtObject {
    readonly property size wideCanvas: Qt.size(1280, 720)
    readonly property size uprightCanvas: Qt.size(960, 1280)
    /// The window is taller than it is wide, so screens stack what they would set side by side.
    property bool upright: false
    /// Pixels per canvas unit.
    property real unit: 1
    /// The player's setting. It enlarges running text; headlines are large already.
    property real textScale: 1
    /// STREAMER MODE: show no address, code, spectator's name or chat.
    property bool streamerMode: false
    /// REDUCE MOTION: nothing flies, tilts, bounces or glints.
    property bool calm: false

    readonly property color night: "#0E1A33"
    readonly property color panel: "#182B52"
    readonly property color raised: "#26427C"
    readonly property color line: "#3A5A9E"
    readonly property color cream: "#FFF6E5"
    readonly property color muted: "#A9BAE0"
    readonly property color gold: "#FFC53D"
    readonly property color good: "#3DDC84"
    readonly property color bad: "#FF5A5F"
    readonly property color sky: "#4DA8FF"
    readonly property color violet: "#B892FF"
    readonly property color veil: "#0C1C48"
    readonly property color scrim: "#C80A1226"

    readonly property string headlineFont: "Bebas Neue"
    readonly property string textFont: "Inter"
    readonly property int smallText: Math.round(13 * textScale)
    readonly property int bodyText: Math.round(15 * textScale)
    readonly property int largeText: Math.round(18 * textScale)

    /// Text that shrinks to fit stops at this size.
    readonly property int leastText: 10

    readonly property int margin: 28
    readonly property int gap: 12
    readonly property int radius: 10
    /// How far a SlantedBox leans, as a share of its height.
    readonly property real slant: 0.18

    readonly property int quickMs: 110
    readonly property int slideMs: 220

    function seatColour(slot: int): color {
        return ["#4DA8FF", "#FF7AB6", "#3DDC84", "#FFA24D"][slot] ?? muted;
    }

    /// From common (0) to legendary (3).
    function rarityColour(rarity: int): color {
        return [muted, "#9FE0FF", gold, "#FF9BE0"][rarity];
    }

    /// The scale at which a canvas of at least that size fills the window.
    function scaleFor(canvas: size, width: real, height: real): real {
        return Math.max(0.1, Math.min(width / canvas.width, height / canvas.height));
    }

    /// Where a height in the 1280 × 720 view of the park falls, in a view of another size. The
    /// camera keeps that view whole and centred, and shows more around it.
    function parkY(y: real, width: real, height: real): real {
        return height / 2 + (y - wideCanvas.height / 2) * scaleFor(wideCanvas, width, height);
    }

    /// A player's name, for use inside a sentence. One written right to left is wrapped in Unicode
    /// isolates, or it would reorder the words around it.
    function isolated(name: string): string {
        return /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\uD802\uD803\uD83A\uD83B]/.test(name) ? `\u2068${name}\u2069` : name;
    }

    /// With grouped digits, in the C locale too. From a million on it is cut to three, as 1.23M, 45.6B or 999T.
    function number(value: real): string {
        const whole = Math.min(Math.round(value), 999999999999999);
        if (whole < 1000000)
            return whole.toLocaleString(Qt.locale().name === "C" ? Qt.locale("en") : Qt.locale(), "f", 0);
        const digits = whole.toFixed(0);
        const point = (digits.length - 1) % 3 + 1;
        return digits.slice(0, point) + (point < 3 ? "." + digits.slice(point, 3) : "") + "MBT"[Math.floor((digits.length - 7) / 3)];
    }

    /// With up to two decimals, or from a thousand on as a number().
    function mult(value: real): string {
        return value >= 1000 ? number(Math.floor(value)) : String(Number(value.toFixed(2)));
    }

    function clock(seconds: real): string {
        return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
    }

    /// A picture under resources/art, with some of its colours exchanged: {"FFFFFF": Theme.gold}.
    function art(name: string, colours: var): string {
        const swaps = Object.keys(colours).map(key => `:${key}=${String(colours[key]).slice(-6)}`);
        return `image://art/${name}${swaps.join("")}`;
    }
}
