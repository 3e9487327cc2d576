// How players are named, and their scores set out.
import type { Scores } from "skerry-client";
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

/** Each player's total, best first, which opens to the reason for each of its lines. Winners' are open. */
export function scoreCards({ totals, ranks, lines, winners }: Scores, names: string[], open = winners): HTMLElement[] {
    const seats = [...totals.keys()].sort((one, other) => (ranks?.[one] ?? 0) - (ranks?.[other] ?? 0));
    return seats.map((seat) => {
        const name = make("bdi", {}, names[seat] ?? "");
        const heading = make("summary", {}, emblem(seat), name, make("b", {}, `${totals[seat]}`));
        const reasons = lines
            .filter((line) => line.seat === seat)
            .map(({ name = "", text = "", points }) =>
                make("li", {}, make("span", {}, name, make("small", {}, text)), make("b", {}, `${points}`)),
            );
        const className = winners.includes(seat) ? "score winner" : "score";
        return make("details", { className, open: open.includes(seat) }, heading, make("ul", {}, ...reasons));
    });
}
