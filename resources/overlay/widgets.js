/* exported widgets, homeRunAlert, inningAlert, workAlert */
"use strict";

// Each widget turns the state into elements, or into none when it has nothing to say. Players' text
// only ever becomes text nodes.

/**
 * @typedef {{name: string, art: string, colour: string, rarity: string, stacks: number,
 *     off?: boolean, engraved?: boolean, inPlay?: boolean, caught?: boolean}} Item An item, a ball
 *     or a trick.
 * @typedef {{id: number, name: string, slot: number, presence: string, points: number,
 *     homeRuns: number, longestFt: number, coins: number, build: Item[], nextBalls: Item[],
 *     pocket: Item | null, tricks: Item[], catches: number, glove: number | null}} Player
 * @typedef {{text: string, parts: {text: string, isName: boolean}[], name: string, slot: number,
 *     kind: string, distanceFt: number, points: number}} FeedLine
 * @typedef {{goal: number, score: number, cleared: boolean, boss: boolean}} Inning
 * @typedef {{x: number, y: number}} Spot
 * @typedef {{name: string, text: string}} Words
 * @typedef {Words & {art: string, colour: string}} Work
 * @typedef {Words & {stake: number, prize: number, avoid: boolean, needed: number}} Dare
 * @typedef {{league: number, daily: string, twist: Words | null, challenge: Words | null,
 *     extraInnings: boolean, encore: boolean,
 *     dare: (Dare & {count: number, won: boolean | null}) | null,
 *     daresOnOffer: (Dare & {votes: number[]})[], votesForNoDare: number[], works: Work[],
 *     worksOnOffer: (Work & {price: number, pledged: number,
 *         pledges: {player: number, coins: number}[]})[],
 *     swaps: {player: number, to: number, give: string, take: string}[],
 *     pointers: {player: number, owner: number, card: string}[],
 *     bestPlay: {player: number, inning: number, points: number, distanceFt: number} | null}} TeamPlay
 * @typedef {TeamPlay & {event: "state", phase: string, park: string, pitcher: string, rule: string,
 *     ruleOff: boolean, inning: number, goal: number, teamScore: number,
 *     totalScore: number, outsLeft: number, pool: number,
 *     runners: number, won: boolean, batter: number | null, players: Player[], leavers: Player[],
 *     ready: number[], shopping: number[], feed: FeedLine[], innings: Inning[], wall: Spot[],
 *     hits: (Spot & {slot: number, homeRun: boolean})[]}} State
 * @typedef {{event: "homeRun", name: string, slot: number, distanceFt: number, points: number,
 *     big: boolean, glove: number | null, perfectBucket: boolean, encore: boolean}} HomeRun
 * @typedef {{event: "workBuilt", name: string}} WorkBuilt
 * @typedef {{event: "inningCleared", inning: number, teamScore: number}} InningCleared
 */

const feedLines = 6;
const resultRows = 6;
const bagTricks = 5;
const teamRows = 6;
const lineScoreInnings = 9;
const sections = 9;

/**
 * @param {string} classes
 * @param {(Node | string)[]} children
 */
function box(classes, ...children) {
    const element = document.createElement("div");
    element.className = classes;
    element.append(...children);
    return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes))
        element.setAttribute(name, String(value));
    return element;
}

/**
 * A million or more is cut to three digits, as in the game: 1.23M, 45.6B, 999T.
 * @param {number} value
 */
function grouped(value) {
    if (value < 1e6)
        return value.toLocaleString("en-US");
    const digits = String(value);
    const whole = (digits.length - 1) % 3 + 1;
    const fraction = whole < 3 ? `.${digits.slice(whole, 3)}` : "";
    return digits.slice(0, whole) + fraction + "MBT"[Math.floor((digits.length - 7) / 3)];
}

/**
 * It takes its direction from its own letters, so a right-to-left name is cut at its end too.
 * @param {string} name
 */
function nameBox(name) {
    const element = box("name", name);
    element.dir = "auto";
    element.dataset.name = name;
    return element;
}

/** @param {{name: string, slot: number}} who */
function nameTag(who) {
    return [box(`mark seat-${who.slot}`), nameBox(who.name)];
}

/** @param {State} state */
function score(state) {
    if (state.inning === 0)
        return [];
    const fill = box(state.teamScore >= state.goal ? "fill met" : "fill");
    fill.style.width = `${Math.min(100, 100 * state.teamScore / state.goal)}%`;
    const bases = [1, 2, 3].map(base => box(base <= state.runners ? "base taken" : "base"));
    const outs = state.phase === "map" ? "UP NEXT" : state.encore ? "ENCORE"
        : `${state.outsLeft} ${state.outsLeft === 1 ? "OUT" : "OUTS"} LEFT`;
    return [box("bug",
        box("inning", box("label", state.extraInnings ? "EXTRA" : "INNING"),
            box("number", String(state.inning))),
        box("tally",
            box("line", box("number", grouped(state.teamScore)),
                box("goal", box("label", "GOAL"), box("fitted", grouped(state.goal))),
                box("bases", ...bases)),
            box("meter", fill),
            box("line", box("outs", outs),
                box(state.innings[state.inning - 1].boss ? "versus boss" : "versus",
                    `VS ${state.pitcher}`))))];
}

/**
 * @param {State} state
 * @param {Player} player
 */
function chipOf(state, player) {
    if (player.presence !== "here")
        return box("chip away", player.presence === "away" ? "AWAY" : "OFFLINE");
    if (state.shopping.includes(player.id))
        return box("chip shopping", "SHOPPING");
    if (state.ready.includes(player.id))
        return box("chip ready", "READY");
    if (state.batter === player.id)
        return box("chip batting", state.encore ? "ENCORE" : "AT BAT");
    return box("figure", state.inning > 0 ? `${player.homeRuns} HR` : "");
}

/** @param {State} state */
function lineup(state) {
    return state.players.map(player => box(state.batter === player.id ? "row up" : "row",
        ...nameTag(player), chipOf(state, player)));
}

/**
 * @param {Item} item
 * @param {URL} server
 * @param {string} folder Of its picture, under art/.
 */
function itemTile(item, server, folder = "") {
    const picture = new Image();
    picture.alt = "";
    picture.src = new URL(`art/${folder}${encodeURIComponent(item.art)}.svg`, server).href;
    const tile = box("item", picture);
    tile.classList.toggle("legendary", item.rarity === "legendary");
    tile.classList.toggle("off", item.off === true);
    tile.classList.toggle("in-play", item.inPlay === true);
    tile.classList.toggle("caught", item.caught === true);
    tile.title = item.name;
    tile.style.backgroundColor = item.colour;
    if (item.stacks > 0)
        tile.append(box("stacks", grouped(item.stacks)));
    if (item.engraved)
        tile.append(box("engraved", "×2"));
    return tile;
}

/**
 * @param {State} state
 * @param {URL} server
 */
function builds(state, server) {
    return state.players.filter(player => player.build.length > 0).flatMap(player => [
        box("row", ...nameTag(player), ...player.build.map(item => itemTile(item, server))),
        box("item-names", player.build.map(item => item.name).join(" · ")),
    ]);
}

/**
 * The batter's next balls, their pocket and their tricks.
 * @param {State} state
 * @param {URL} server
 */
function bag(state, server) {
    const batter = state.players.find(player => player.id === state.batter);
    if (!batter)
        return [];
    const rows = [];
    if (batter.pocket && batter.nextBalls.length > 0) {
        rows.push(box("row balls", ...batter.nextBalls.map(ball => itemTile(ball, server, "balls/")),
            box("name", batter.nextBalls[0].name), box("figure", "POCKET"),
            itemTile(batter.pocket, server, "balls/")));
    }
    if (batter.tricks.length > 0) {
        const tricks = batter.tricks.slice(0, bagTricks);
        rows.push(box("row tricks", ...tricks.map(trick => itemTile(trick, server, "tricks/")),
            box("name", tricks.map(trick => trick.name).join(" · "))));
    }
    return rows;
}

/** @param {State} state */
function rule(state) {
    if (state.rule === "" || state.phase === "shop" || state.phase === "over")
        return [];
    return [box(state.ruleOff ? "card rule lifted" : "card rule",
        box("chip", state.ruleOff ? "OFF" : "BOSS"), box("words", state.rule))];
}

/**
 * The shapes of those players' seats.
 * @param {State} state
 * @param {number[]} ids
 */
function marksOf(state, ids) {
    return ids.flatMap(id => state.players.filter(player => player.id === id))
        .map(player => box(`mark seat-${player.slot}`));
}

/**
 * @param {Work} work
 * @param {URL} server
 */
function workTile(work, server) {
    return itemTile({...work, rarity: "", stacks: 0}, server, "works/");
}

/**
 * What sets the run apart. Empty for an ordinary one.
 * @param {State} state
 */
function kindOfRun(state) {
    return [state.daily && `DAILY ${state.daily}`, state.twist?.name, state.challenge?.name,
        state.league > 0 && `LEAGUE ${state.league}`].filter(Boolean).join(" · ");
}

/** @param {NonNullable<State["dare"]>} dare */
function dareRow(dare) {
    const isReached = dare.count >= dare.needed;
    const isWon = dare.won ?? (isReached ? !dare.avoid : null);
    const progress = dare.avoid ? `+${dare.prize} / −${dare.stake}` : `${dare.count} / ${dare.needed}`;
    return box("row", box(isWon === null ? "chip batting" : isWon ? "chip ready" : "chip away", "DARE"),
        box("name", dare.name),
        box("figure", isWon === null ? progress : isWon ? `+${dare.prize}` : `−${dare.stake}`));
}

/**
 * The kind of run, its works and its dare; and between innings, what the team is deciding.
 * @param {State} state
 * @param {URL} server
 */
function team(state, server) {
    if (state.phase === "over")
        return [];
    const kind = kindOfRun(state);
    const title = kind || (state.works.length === 1 ? state.works[0].name : "WORKS");
    return [
        ...(kind || state.works.length > 0
            ? [box("row", box("name", title), ...state.works.map(work => workTile(work, server)))] : []),
        ...(state.dare ? [dareRow(state.dare)] : []),
        ...state.daresOnOffer.map(dare => box("row", box("chip", "DARE"), box("name", dare.name),
            ...marksOf(state, dare.votes), box("figure", `+${dare.prize} / −${dare.stake}`))),
        ...(state.daresOnOffer.length > 0 && state.votesForNoDare.length > 0
            ? [box("row", box("name", "NO DARE"), ...marksOf(state, state.votesForNoDare))] : []),
        ...state.worksOnOffer.map(work => box("row", workTile(work, server), box("name", work.name),
            ...marksOf(state, work.pledges.map(pledge => pledge.player)),
            box("figure", `${work.pledged} / ${work.price}`))),
        ...state.swaps.map(swap => box("row", ...marksOf(state, [swap.player]),
            box("name", `${swap.give} FOR ${swap.take}?`), ...marksOf(state, [swap.to]))),
        ...state.pointers.map(pointer => box("row", ...marksOf(state, [pointer.player]),
            box("name", `POINTS AT ${pointer.card}`), ...marksOf(state, [pointer.owner]))),
    ].slice(0, teamRows);
}

/** @param {State} state */
function feed(state) {
    // Names have boxes of their own, since only they may be cut.
    return state.feed.slice(-feedLines).map(line => box(`row ${line.kind}`, box(`mark seat-${line.slot}`),
        ...line.parts.map(part => part.isName ? nameBox(part.text) : box("call", part.text)),
        box("figure", line.points > 0 ? `+${grouped(line.points)}` : "")));
}

/**
 * The seat's shape, as in the game: filled for a home run.
 * @param {State["hits"][number]} hit
 * @param {number} size
 */
function hitMark(hit, size) {
    const outline = ["M0-1A1 1 0 0 0 0 1A1 1 0 0 0 0-1", "M0-1.3 1.3 0 0 1.3-1.3 0z",
        "M0-1.2 1.2 1H-1.2z", "M-1-1H1V1H-1z"][hit.slot];
    return shape("path", {
        d: outline,
        transform: `translate(${hit.x} ${-hit.y}) scale(${size})`,
        class: `hit seat-${hit.slot}${hit.homeRun ? " gone" : ""}`,
    });
}

/**
 * An arc beyond the wall for each waiting player's glove.
 * @param {State} state
 */
function gloveMarks(state) {
    if (state.phase !== "batting" || state.encore)
        return [];
    const stride = (state.wall.length - 1) / sections;
    return state.players.flatMap(player => {
        if (player.glove === null || player.id === state.batter || player.presence === "away")
            return [];
        const {x, y} = state.wall[Math.round((player.glove + 0.5) * stride)];
        return [shape("path", {d: "M-24-22Q0 14 24-22", class: `glove seat-${player.slot}`,
            transform: `translate(${x} ${-y}) rotate(${Math.atan2(x, y) * 180 / Math.PI})`})];
    });
}

/** @param {State} state */
function sprayChart(state) {
    const spots = [...state.wall, ...state.hits];
    const reach = Math.max(...spots.map(spot => Math.abs(spot.x))) + 20;
    const depth = Math.max(...spots.map(spot => spot.y)) + 30;
    const chart = shape("svg", {viewBox: `${-reach} ${-depth} ${2 * reach} ${depth + 10}`});
    const wall = state.wall.map(spot => `${spot.x} ${-spot.y}`).join(" ");
    chart.append(shape("path", {d: `M0 0 ${wall}z`, class: "grass"}),
        shape("path", {d: "M0 0-92-92Q0-215 92-92z", class: "dirt"}),
        shape("path", {d: "M0-8-56-64 0-120 56-64z", class: "infield"}),
        ...state.hits.map(hit => hitMark(hit, depth / 55)), ...gloveMarks(state));
    return chart;
}

/** @param {State} state */
function spray(state) {
    if (state.inning === 0)
        return [];
    const longest = Math.max(0, ...[...state.players, ...state.leavers].map(player => player.longestFt));
    return [box("card", box("line", box("name", state.park),
        box("figure", longest > 0 ? `LONGEST ${longest} FT` : "")), sprayChart(state))];
}

/**
 * Those who left keep their rows. If there are too many, the last row stands for the rest, so the
 * points always add up to the total.
 * @param {State} state
 */
function boxScore(state) {
    const everyone = [...state.players, ...[...state.leavers].sort((a, b) => b.points - a.points)];
    /** @param {Player[]} players */
    const pointsBeyond = players => players.reduce((left, player) => left - player.points, state.totalScore);
    const allFit = everyone.length <= resultRows && pointsBeyond(everyone) <= 0;
    const listed = allFit ? everyone : everyone.slice(0, resultRows - 1);
    const rows = listed.map(player => box(player.presence === "left" ? "row leaver" : "row",
        ...nameTag(player), box("figure", `${player.homeRuns} HR`),
        box("figure", `${player.longestFt} FT`), box("figure points", grouped(player.points))));
    if (!allFit) {
        rows.push(box("row leaver", box("name", "OTHERS WHO LEFT"),
            box("figure points", grouped(pointsBeyond(listed)))));
    }
    return box(rows.length > 4 ? "box crowded" : "box", ...rows);
}

/**
 * Nine innings: in extra innings, the last nine that were played.
 * @param {State} state
 */
function lineScore(state) {
    const last = Math.max(state.inning, lineScoreInnings);
    return state.innings.map((inning, index) => box(
        inning.cleared ? "frame cleared" : index + 1 === state.inning ? "frame lost" : "frame",
        box("label", String(index + 1)), box("fitted", index < state.inning ? grouped(inning.score) : "–")))
        .slice(last - lineScoreInnings, last);
}

/**
 * The kind of run, and its best-paid play.
 * @param {State} state
 */
function honours(state) {
    const best = state.bestPlay;
    const batter = [...state.players, ...state.leavers].find(player => player.id === best?.player);
    const kind = kindOfRun(state);
    const lines = kind ? [box("kind fitted", kind)] : [];
    if (best && batter) {
        lines.push(box("line best", box("figure", "BEST PLAY"), ...nameTag(batter),
            box("figure", `${best.distanceFt} FT`), box("figure", `+${grouped(best.points)}`)));
    }
    return lines;
}

/** @param {State} state */
function results(state) {
    if (state.phase !== "over")
        return [];
    const missed = `INNING ${state.inning}: ${grouped(state.goal - state.teamScore)} SHORT `
        + `OF THE GOAL OF ${grouped(state.goal)}`;
    const cleared = state.innings.filter(inning => inning.cleared).length;
    const verdict = state.extraInnings ? `${cleared} INNINGS!` : state.won ? "MAP BEATEN!" : "GAME OVER";
    return [box("card",
        box("line", box(state.won ? "verdict won" : "verdict", verdict),
            box("number", grouped(state.totalScore))),
        ...(state.innings[state.inning - 1].cleared || state.won && !state.extraInnings
            ? [] : [box("missed", missed)]),
        box("frames", ...lineScore(state)), box("split", boxScore(state), sprayChart(state)),
        box("honours", ...honours(state)))];
}

/** @param {HomeRun} event */
function homeRunAlert(event) {
    const special = event.perfectBucket ? "PERFECT BUCKET!" : event.big ? "MONSTER HOME RUN!"
        : typeof event.glove === "number" ? "INTO THE GLOVE!" : "";
    return box(special ? "banner big" : "banner",
        box("shout", special || "HOME RUN!"),
        box("number", `${event.distanceFt} FT`),
        box("row", ...nameTag(event), box("figure", event.encore ? "ENCORE" : `+${grouped(event.points)}`)));
}

/** @param {WorkBuilt} event */
function workAlert(event) {
    return box("banner cleared", box("shout", "BUILT!"), box("row", box("name", event.name)));
}

/** @param {InningCleared} event */
function inningAlert(event) {
    return box("banner cleared", box("shout", `INNING ${event.inning}`), box("number", "CLEARED!"));
}

/** @type {Record<string, (state: State, server: URL) => Element[]>} */
const widgets = {score, lineup, builds, spray, feed, results, bag, rule, team};
