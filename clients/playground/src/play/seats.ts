// The fields that say who plays.
import { make, menu } from "../common/dom.js";
import { say } from "../common/language.js";
import { emblem, nameField } from "../common/players.js";
import { defaultName, type GameRecord, type Player } from "./record.js";

export type Seating = Pick<GameRecord, "seats" | "names">;

export function seatRows({ seats, names }: Seating): HTMLElement[] {
    return seats.map((player, seat) => {
        const name = nameField(seat, names[seat] ?? "");
        const kind = menu("seat", Object.entries(say.kinds), player);
        const suggestName = () => (name.placeholder = defaultName(kind.value as Player, seat));
        kind.setAttribute("aria-label", say.kindOf(seat + 1));
        kind.onchange = suggestName;
        suggestName();
        return make("div", { className: "seat" }, emblem(seat), name, kind);
    });
}

export function readSeats(within: HTMLElement): Seating {
    const values = (name: string) =>
        [...within.querySelectorAll<HTMLInputElement>(`[name=${name}]`)].map((field) => field.value);
    return { seats: values("seat") as Player[], names: values("name") };
}
