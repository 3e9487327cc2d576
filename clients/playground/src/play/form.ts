// What is filled in on the form for a new game. The browser keeps it, all but the seed.
import { isPlayer } from "table/common/players.js";
import { load, store } from "table/common/storage.js";
import type { SavedLocal } from "table/games/saved.js";
import { update } from "../common/page.js";
import type { Seat } from "./seats.js";
import { storedGames } from "./stored.js";

export const form = {
    game: "",
    isOnline: false,
    /** A game that has fewer seats shows the first of these. */
    here: [] as Seat[],
    online: [] as Seat[],
    /** The options as JSON, by game and option. */
    options: {} as Record<string, Record<string, string>>,
    clock: "",
    seed: "",
    isSending: false,
};

export function change(changes: Partial<typeof form> = {}): void {
    const { seed, isSending, ...kept } = Object.assign(form, changes);
    store("form", JSON.stringify(kept));
    update();
}

/** Fill the form in as a game on this device was set up. */
export function fillFrom({ game, seats, names, setup }: SavedLocal): void {
    const options = Object.entries(setup?.options ?? {}).map(([name, value]) => [name, JSON.stringify(value)]);
    form.options[game] = Object.fromEntries(options);
    const here = seats.map((player, seat) => ({ player, name: names[seat] ?? "" }));
    Object.assign(form, { game, isOnline: false, here, seed: "" });
}

function restore(): boolean {
    try {
        const kept: typeof form = JSON.parse(load("form") ?? "");
        return [...kept.here, ...kept.online].every(({ player }) => isPlayer(player)) && !!Object.assign(form, kept);
    } catch {
        return false;
    }
}

const [last] = restore() ? [] : storedGames().flatMap(({ saved }) => (saved && "seats" in saved ? saved : []));
if (last) fillFrom(last);
