// The log. It follows the game for as long as its reader leaves it at the end.
import type { AnyHistoryStep } from "skerry-client";
import { byId, make } from "../common/dom.js";
import { say } from "../common/language.js";

const log = byId("log");
const newest = byId("newest");
let shown: AnyHistoryStep[] = [];
let followedTo = 0;

/** Show these steps, and stress those from the index `since` on. Lines that are there already stay in place. */
export function showLog(steps: AnyHistoryStep[], since: number): void {
    const same = shown.filter((step, index) => step === steps[index]).length;
    if (!same) newest.hidden = true;
    while (log.children.length > same) log.lastElementChild?.remove();
    log.append(...steps.slice(same).map(lines));
    shown = steps;
    [...log.children].forEach((step, index) => step.classList.toggle("recent", index >= since));
    follow();
}

/** Say how many of the stressed lines there are, as the log may have room for only a few. */
export function countRecent(wanted: boolean): void {
    const count = wanted ? log.querySelectorAll(".recent p").length : 0;
    byId("recent").textContent = count ? say.sinceYours(count) : "";
}

function lines({ events }: AnyHistoryStep): HTMLElement {
    return make(
        "li",
        {},
        ...events.flatMap(({ text, heading }) => (text ? [make(heading ? "h3" : "p", {}, text)] : [])),
    );
}

function follow(): void {
    if (newest.hidden) log.scrollTop = log.scrollHeight;
    followedTo = log.scrollTop;
}

// Only a move upwards stops the following, as the end also gets away when the log grows or its box shrinks.
log.onscroll = () => {
    if (log.scrollHeight - log.scrollTop - log.clientHeight < 4) newest.hidden = true;
    else if (log.scrollTop < followedTo) newest.hidden = false;
};
newest.onclick = () => {
    newest.hidden = true;
    follow();
};
byId("unfold").onclick = () =>
    byId("unfold").setAttribute("aria-expanded", `${byId("table").classList.toggle("reading")}`);
new ResizeObserver(follow).observe(log);
