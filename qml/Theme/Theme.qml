pragma Singleton
import QtQuick

// Screens are laid out on a canvas of at least 1280 × 720, which the window scales by `unit`.
QtObject {
    readonly property int canvasWidth: 1280
    readonly property int canvasHeight: 720
    /// Pixels to one step of the canvas.
    property real unit: 1
    /// The player's setting. It enlarges running text; headlines are large already.
    property real textScale: 1
    /// STREAMER MODE: show no address, code, spectator's name or chat.
    property bool streamerMode: false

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

    readonly property int margin: 28
    readonly property int gap: 12
    readonly property int radius: 10
    /// How far a slab leans, as a share of its height.
    readonly property real slant: 0.18

    readonly property int quickMs: 110
    readonly property int slideMs: 220

    function seatColour(slot: int): color {
        return ["#4DA8FF", "#FF7AB6", "#3DDC84", "#FFA24D"][slot] ?? muted;
    }

    /// From common (0) to rare (2).
    function rarityColour(rarity: int): color {
        return [muted, sky, violet][rarity];
    }

    /// How much lower the park's scoreboard stands on a canvas of that height than on the least.
    function scoreboardDrop(height: real): real {
        return (height - canvasHeight) / 2;
    }

    function number(value: real): string {
        return Math.round(value).toLocaleString(Qt.locale(), "f", 0);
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
