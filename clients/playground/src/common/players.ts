// How players are named, and their scores set out.
import type { ScoreLine, Scores } from "skerry-client";
import { make } from "./dom.js";
import { say } from "./language.js";

/** A field that takes what the API takes as a name. */
export function nameField(seat: number, value: string): HTMLInputElement {
    const field = make("input", { name: "name", value, maxLength: 40, autocomplete: "off" });
    field.setAttribute("aria-label", say.nameOf(seat + 1));
    field.addEventListener("input", () => {
        const clean = field.value.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\uFFFE\uFFFF]/gu, " ");
        if (clean !== field.value) field.value = clean;
    });
    return field;
}

/** A seat's number in its colour, as the pictures have it. */
export function emblem(seat: number): HTMLElement {
    return make("span", { className: `emblem seat-${seat}` }, `${seat + 1}`);
}

/** The ranking at a glance, and then the reason for each line of each score. */
export function scoreCards({ totals, ranks, lines, winners }: Scores, names: string[]): HTMLElement[] {
    const seats = [...totals.keys()].sort((one, other) => (ranks?.[one] ?? 0) - (ranks?.[other] ?? 0));
    const standing = (tag: "li" | "h3", seat: number) => {
        const className = winners.includes(seat) ? "standing winner" : "standing";
        return make(tag, { className }, emblem(seat), make("bdi", {}, names[seat] ?? ""), figure(totals[seat] ?? 0));
    };
    const cards = seats.map((seat) => {
        const reasons = lines.filter((line) => line.seat === seat).map(reason);
        return make("section", { className: "score" }, standing("h3", seat), make("ul", {}, ...reasons));
    });
    return [make("ol", { className: "ranking" }, ...seats.map((seat) => standing("li", seat))), ...cards];
}

function reason({ name = "", text = "", points }: ScoreLine): HTMLElement {
    return make("li", {}, make("span", {}, name, make("small", {}, text)), figure(points));
}

function figure(points: number): HTMLElement {
    return make("b", {}, `${points}`.replace("-", "−"));
}
