// Offers each listed action twice: as a button, and as parts of the picture. A click on a part plays the one action
// that it stands for, or else opens a menu of the several.
import { byId, make } from "./dom.js";
import type { Offer, Tagged } from "./game.js";
import { bringIntoView, copyOf, find, mark, picture, showGhost } from "./picture.js";

export interface Choice extends Offer {
    action: Tagged;
}

const list = byId("choices");
const menu = byId("narrowed");

let offered: Choice[] = [];
let picked: string[] = [];
let play: (action: Tagged) => void;

export function offerChoices(choices: Choice[], onPlay: (action: Tagged) => void): void {
    offered = [...choices].sort((one, other) => (one.rank ?? 0) - (other.rank ?? 0));
    play = onPlay;
    showInstead(...groupsOf(offered));
    narrow([]);
    const first = offered[0]?.parts?.[0];
    if (first) bringIntoView(first);
}

/** Fill the place of the choices. The keyboard goes to its first button, unless it is busy elsewhere. */
export function showInstead(...content: Node[]): void {
    list.replaceChildren(...content);
    list.scrollTop = 0;
    const first = list.querySelector("button");
    if (first) first.tabIndex = 0;
    const busy = (document.activeElement as HTMLElement | null)?.offsetParent; // none for the body, or what is hidden
    if (!busy) first?.focus({ preventScroll: true });
}

export function withdrawChoices(): void {
    offered = [];
    narrow([]);
    for (const button of list.querySelectorAll("button")) button.disabled = true;
}

export function recommend(action: Tagged): void {
    const wanted = JSON.stringify(action);
    const button = [...list.querySelectorAll("button")].find((each) => each.value === wanted);
    narrow([]);
    button?.classList.add("hinted");
    button?.focus();
    pointAt(offered.find((choice) => JSON.stringify(choice.action) === wanted));
}

function matching(parts: string[]): Choice[] {
    return offered.filter((choice) => parts.every((part) => choice.parts?.includes(part)));
}

function narrow(parts: string[]): void {
    picked = parts;
    const left = matching(parts);
    const open = left.flatMap((choice) => choice.parts ?? []);
    mark("legal", open);
    pointAt(undefined);
    const anchor = parts.length ? find(`${parts.at(-1)} > [data-outline]`) : null;
    menu.hidden = !anchor;
    menu.replaceChildren(...(anchor ? groupsOf(left) : []));
    if (!anchor) return;
    const [box, stage] = [anchor.getBoundingClientRect(), byId("stage").getBoundingClientRect()];
    const centred = box.left + box.width / 2 - stage.left - menu.offsetWidth / 2;
    const floor = innerHeight - (getComputedStyle(byId("ask")).position === "fixed" ? byId("ask").offsetHeight : 0);
    const above = box.bottom + menu.offsetHeight + 6 > floor && box.top - menu.offsetHeight > 6;
    menu.style.left = `${Math.max(0, Math.min(centred, stage.width - menu.offsetWidth))}px`;
    menu.style.top = `${(above ? box.top - menu.offsetHeight - 6 : box.bottom + 6) - stage.top}px`;
    menu.querySelector("button")?.focus({ preventScroll: true });
}

function groupsOf(choices: Choice[]): HTMLElement[] {
    const names = new Set(choices.map((choice) => choice.group ?? ""));
    return [...names].map((name) => {
        const buttons = choices.filter((choice) => (choice.group ?? "") === name).map(buttonFor);
        return make("fieldset", {}, ...(name ? [make("legend", {}, name)] : []), ...buttons);
    });
}

function buttonFor(choice: Choice): HTMLButtonElement {
    const button = make("button", { value: JSON.stringify(choice.action), tabIndex: -1 }, choice.label);
    if (choice.preview) button.prepend(copyOf(choice.preview));
    if (choice.explained) button.append(make("small", {}, find(`${choice.preview} > title`)?.textContent ?? ""));
    button.onclick = () => play(choice.action);
    button.onpointermove = () => pointAt(choice);
    button.onfocus = () => button.matches(":focus-visible") && pointAt(choice);
    button.onpointerleave = button.onblur = () => pointAt(undefined);
    return button;
}

function pointAt(choice: Choice | undefined): void {
    const [on] = choice?.parts ?? [];
    mark("pointed", choice?.parts ?? picked);
    showGhost(choice?.lays && choice.preview && on ? { of: choice.preview, on } : undefined);
}

/** The parts picked so far, with the innermost one under the pointer. One that doesn't go with them starts afresh. */
function pickedWith(event: Event): string[] {
    for (let at = event.target as Element | null; at; at = at.parentElement) {
        const element = at;
        for (const before of [picked, []]) {
            const parts = matching(before).flatMap((choice) => choice.parts ?? []);
            const hit = element.matches("[data-part]") && parts.find((part) => element.matches(part));
            if (hit && !before.includes(hit)) return [...before, hit];
        }
    }
    return [];
}

picture.onclick = (event) => {
    if (event.detail > 1) return; // the second half of a double click would make a second move
    const parts = pickedWith(event);
    const [only, another] = matching(parts);
    if (parts.length && only && !another && (!only.asksFirst || parts.length > 1)) play(only.action);
    else narrow(parts);
};

picture.onpointerover = (event) => {
    if (event.pointerType !== "mouse") return;
    const parts = pickedWith(event);
    const [only, another] = matching(parts);
    pointAt(parts.length && !another ? only : undefined);
};

picture.onpointerleave = () => pointAt(undefined);

addEventListener("resize", () => picked.length && narrow(picked));

addEventListener("keydown", (event) => {
    if (event.key === "Escape" && picked.length) {
        narrow([]);
        list.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    }
    const within = picked.length ? menu : list;
    const focused = document.activeElement as HTMLButtonElement;
    if (event.repeat && event.key === "Enter" && focused.matches("button")) return event.preventDefault();
    if (!offered.length || event.altKey || event.ctrlKey || event.metaKey || focused.matches("input, select")) return;
    if (!within.contains(focused) && event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    const buttons = [...within.querySelectorAll("button")];
    const leaders = [...within.querySelectorAll<HTMLButtonElement>("button:first-of-type")];
    const rows = leaders.length > 1 ? leaders : buttons;
    const index = buttons.indexOf(focused);
    const row = rows === buttons ? index : leaders.findIndex((leader) => leader.parentNode === focused.parentNode);
    const next = {
        ArrowRight: buttons[(index + 1) % buttons.length],
        ArrowLeft: buttons.at(Math.max(index, 0) - 1),
        ArrowDown: rows[(row + 1) % rows.length],
        ArrowUp: rows.at(row - 1),
        Home: buttons[0],
        End: buttons.at(-1),
    }[event.key];
    if (!next) return;
    event.preventDefault();
    for (const button of buttons) button.tabIndex = button === next ? 0 : -1;
    next.focus();
    pointAt(offered.find((choice) => JSON.stringify(choice.action) === next.value));
});
