/* exported chooseLayout, fitTexts */
"use strict";

// Fits the page to its source, and texts to their boxes. CSS alone can do neither.

/** Below this many pixels to the rem, the whole page gives up its usual places. */
const smallestUsualRem = 10;
/** Another layout must make text this much larger to replace the usual one. */
const worthwhileGain = 1.15;
/** A text shrinks to this share of its size before it is cut. */
const smallestTextScale = 0.7;

/**
 * Sets `data-layout` to the layout that makes text largest. The style sheet gives each its size.
 * @param {HTMLElement} root
 */
function chooseLayout(root) {
    /** @param {string} layout */
    const remOf = layout => {
        root.dataset.layout = layout;
        return parseFloat(getComputedStyle(root).fontSize);
    };
    let best = "usual";
    let remToBeat = remOf(best);
    // A whole page lies over the game's picture, so its places matter more than its size.
    if (!root.dataset.only && remToBeat >= smallestUsualRem)
        return;
    remToBeat *= worthwhileGain;
    for (const layout of ["wide", "strip", "tall"]) {
        const rem = remOf(layout);
        if (rem > remToBeat)
            [best, remToBeat] = [layout, rem];
    }
    root.dataset.layout = best;
}

/**
 * How many times wider a text is than its box.
 * @param {HTMLElement} element
 */
function overflowOf(element) {
    const text = document.createRange();
    text.selectNodeContents(element);
    return text.getBoundingClientRect().width / element.getBoundingClientRect().width;
}

/** @param {HTMLElement} element */
function shrinkToFit(element) {
    element.style.fontSize = "";
    const overflow = overflowOf(element);
    if (!(overflow > 1.001))
        return;
    // In rems, so that it is still right after a resize. Hinting makes small text a little wider.
    const rems = parseFloat(getComputedStyle(element).fontSize)
        / parseFloat(getComputedStyle(document.documentElement).fontSize);
    element.style.fontSize = `${rems * Math.max(smallestTextScale, 0.95 / overflow)}rem`;
}

/**
 * Each letter with its accents.
 * @param {string} text
 * @returns {string[]}
 */
function lettersOf(text) {
    return text.match(/\P{M}\p{M}*/gu) || [];
}

/**
 * The length of the longest start that `name` shares with another of `names`.
 * @param {string} name
 * @param {string[]} names
 */
function sharedStart(name, names) {
    const own = lettersOf(name.toLowerCase());
    return Math.max(0, ...names.filter(other => other !== name).map(other => {
        const theirs = lettersOf(other.toLowerCase());
        const difference = own.findIndex((letter, at) => letter !== theirs[at]);
        return difference < 0 ? own.length : difference;
    }));
}

/**
 * A name that is too long loses its end, by CSS. Where that would leave two names alike, it loses
 * its middle first, so that the letters that differ stay in view.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string[]} names
 */
function keepDifference(element, name, names) {
    const letters = lettersOf(name);
    const shared = Math.min(sharedStart(name, names), letters.length - 1);
    const rest = letters.slice(shared);
    // The part that has to show is measured with the ellipsis that CSS would put after it.
    const difference = rest.length > 3 ? `${rest.slice(0, 2).join("")}…` : rest.join("");
    let start = letters.slice(0, shared).join("");
    for (let kept = shared - 1; kept > 0; --kept) {
        element.textContent = start + difference;
        if (overflowOf(element) <= 1.001)
            break;
        start = `${letters.slice(0, kept).join("")}…`;
    }
    element.textContent = start + rest.join("");
}

/**
 * Call it whenever the page, its size or its fonts have changed.
 * @param {string[]} names Of all the players.
 */
function fitTexts(names) {
    const texts = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".name, .fitted"));
    for (const element of texts) {
        const name = element.dataset.name;
        if (name !== undefined && element.textContent !== name)
            element.textContent = name;
        shrinkToFit(element);
        if (name !== undefined && overflowOf(element) > 1.001)
            keepDifference(element, name, names);
    }
}
