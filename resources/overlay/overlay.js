/* global widgets, homeRunAlert, inningAlert */
"use strict";

// Keeps a WebSocket to the game open, and the page in step with it.

const reconnectMs = 1000;
const alertMs = 3500;
/** An alert that took longer than this to arrive was sent while the source was frozen. */
const staleMs = 1500;

const root = document.documentElement;
const server = new URL(root.dataset.server || "/", location.href);
const widgetNames = [...Object.keys(widgets), "alert"];
const asked = new URLSearchParams(location.search).get("widget");
const wanted = asked ? asked.split(",") : widgetNames;

let alertTimer = 0;
/** The least that a message has taken, which holds the difference between the two clocks. */
let quickestMs = Infinity;
let hasFonts = false;

/**
 * Leaves alone what has not changed, so that its animation does not start again.
 * @param {string} name
 * @param {Element[]} elements
 */
function fill(name, elements) {
    const section = /** @type {HTMLElement} */ (document.getElementById(name));
    const shown = wanted.includes(name) ? elements : [];
    section.hidden = shown.length === 0;
    const before = Array.from(section.children);
    if (shown.length !== before.length || shown.some((each, at) => !each.isEqualNode(before[at])))
        section.replaceChildren(...shown);
}

/** @param {State | null} state Null while the game is away. */
function draw(state) {
    root.dataset.phase = state ? state.phase : "offline";
    root.classList.toggle("final", root.dataset.phase === "over" && wanted.includes("results"));
    root.classList.toggle("aside", !asked && ["shop", "map"].includes(root.dataset.phase));
    for (const [name, widget] of Object.entries(widgets))
        fill(name, state ? widget(state, server) : []);
}

function clearAlert() {
    clearTimeout(alertTimer);
    fill("alert", []);
}

/** @param {Element} banner */
function raiseAlert(banner) {
    clearAlert();
    fill("alert", [banner]);
    alertTimer = setTimeout(clearAlert, alertMs);
}

/** @param {(State | HomeRun | InningCleared | {event: "runEnded"}) & {sentAtMs: number}} message */
function take(message) {
    const tookMs = Date.now() - message.sentAtMs;
    quickestMs = Math.min(quickestMs, tookMs);
    const isNews = !document.hidden && tookMs - quickestMs < staleMs;
    if (message.event === "state")
        draw(message);
    else if (message.event === "homeRun" && isNews)
        raiseAlert(homeRunAlert(message));
    else if (message.event === "inningCleared" && isNews)
        raiseAlert(inningAlert(message));
}

// Not in the style sheet, since a font that fails while the game is away is never asked for again.
function loadFonts() {
    if (hasFonts)
        return;
    hasFonts = true;
    for (const name of ["headline", "text"]) {
        const source = `url(${server}fonts/${name}.otf)`;
        document.fonts.add(new FontFace(`Derby ${name}`, source, {display: "swap"}));
    }
}

function connect() {
    const socket = new WebSocket(`ws://${server.host}/ws`);
    quickestMs = Infinity;
    socket.onopen = loadFonts;
    socket.onmessage = message => take(JSON.parse(message.data));
    socket.onclose = () => {
        // The results outlive a server that ends with its run.
        if (root.dataset.phase !== "over")
            draw(null);
        setTimeout(connect, reconnectMs);
    };
}

function start() {
    const unknown = wanted.find(name => !widgetNames.includes(name));
    if (unknown !== undefined) {
        document.body.className = "mistake";
        document.body.textContent = `There is no widget "${unknown}". There are: ${widgetNames.join(", ")}.`;
        return;
    }
    if (wanted.length === 1)
        root.dataset.only = wanted[0];
    document.addEventListener("visibilitychange", clearAlert);
    window.addEventListener("obsSourceVisibleChanged", clearAlert);
    draw(null);
    connect();
}

start();
