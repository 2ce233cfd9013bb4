#pragma once

#include <QString>

// Scripts that a Tab runs to measure the overlay's page.
namespace hrd::test {

/// Widgets that leave the page or cover each other, and rows whose parts do.
inline const QString layoutFaults = R"((() => {
    document.getAnimations().forEach(each => each.finish());
    const faults = [];
    const check = (parent, parts) => {
        const frame = parent.getBoundingClientRect();
        const boxes = [...parts].map(part => [part.id || part.className, part.getBoundingClientRect()]).filter(([, box]) => box.width > 0);
        boxes.forEach(([name, a], at) => {
            if (a.left < frame.left - 1 || a.right > frame.right + 1 || a.top < frame.top - 1 || a.bottom > frame.bottom + 1)
                faults.push(`${name} sticks out`);
            for (const [other, b] of boxes.slice(at + 1))
                if (a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1)
                    faults.push(`${name} covers ${other}`);
        });
    };
    check(document.body, document.querySelectorAll("section"));
    document.querySelectorAll(".row, .line").forEach(row => check(row, row.children));
    return faults.join();
})())";

/// The size in pixels of the smallest text that is shown, or null if there is none.
inline const QString smallestText = R"(Math.min(...[...document.querySelectorAll("body, section *")]
    .filter(each => each.getClientRects().length > 0 && [...each.childNodes].some(node => node.nodeType === 3 && node.data.trim()))
    .map(each => parseFloat(getComputedStyle(each).fontSize))))";

/// For each element that matches %1, the characters that lie inside its box, clear of an ellipsis.
inline const QString uncutTexts = R"([...document.querySelectorAll("%1")].map(element => {
    document.getAnimations().forEach(each => each.finish());
    const {left, right} = element.getBoundingClientRect();
    const ellipsis = element.scrollWidth > element.clientWidth ? parseFloat(getComputedStyle(element).fontSize) / 2 : -1;
    const isRtl = getComputedStyle(element).direction === "rtl";
    return element.textContent.split("").filter((_, at) => {
        const range = document.createRange();
        range.setStart(element.firstChild, at);
        range.setEnd(element.firstChild, at + 1);
        const box = range.getBoundingClientRect();
        return box.left >= left + (isRtl ? ellipsis : -1) && box.right <= right - (isRtl ? -1 : ellipsis);
    }).join("");
}))";

} // namespace hrd::test
