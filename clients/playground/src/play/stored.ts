// The games in this browser. Each has a key of its own, under which the table remembers it.
import { randomHex } from "table/common/dom.js";
import { cleanTicket, unescaped } from "table/common/links.js";
import { load, store, storedNames } from "table/common/storage.js";
import { readSaved, type Saved, type SavedLocal } from "table/games/saved.js";

export interface Entry {
    key: string;
    /** Nothing if what is stored cannot be read. */
    saved: Saved | undefined;
    /** Whether the browser has not stored it, so that the table must be told what to open. */
    isUnstored?: boolean;
}

/** The games that the browser would not store. They last as long as the page. */
const unstored = new Map<string, Entry>();

/** List the stored games, the last played first. Release 1.0 kept its only one as `game`. */
export function storedGames(): Entry[] {
    const keys = storedNames().filter((name) => name.startsWith("game"));
    const games = keys.map((key) => ({ key, saved: readSaved(load(key)) }));
    return games.sort((one, other) => (other.saved?.savedAt ?? 0) - (one.saved?.savedAt ?? 0));
}

/** Store a game on this device under a new key, and open it. A move that is the only one needs no press. */
export function openNew(game: SavedLocal): void {
    const entry = { key: `game-${randomHex(4)}`, saved: { ...game, playsForced: true } };
    if (!store(entry.key, JSON.stringify(entry.saved))) unstored.set(entry.key, { ...entry, isUnstored: true });
    location.hash = entry.key;
}

/** An online game's address holds its invitation and never a seat's ticket, so it is safe to send to anybody. */
export function addressOf({ key, saved }: Entry): string {
    return saved && "invitation" in saved ? `${saved.game}/${cleanTicket(saved.invitation)}` : key;
}

/** Return the game that an address stands for. An invitation that is new here gets a key that every tab agrees on. */
export function entryAt(address: string): Entry | undefined {
    const [, game, rest] = /^([\w-]+)\/(.+)/.exec(unescaped(address)) ?? [];
    const invitation = cleanTicket(rest ?? "");
    const cleaned = invitation ? `${game}/${invitation}` : address;
    const found = [...storedGames(), ...unstored.values()].find((entry) => addressOf(entry) === cleaned);
    if (found || !game || !invitation) return found;
    const key = `game-${invitation.replaceAll(/\W/g, "").slice(-16)}`;
    return { key, saved: { game, invitation, ticket: invitation, names: [] }, isUnstored: true };
}

/** Note in the tab's history that this step of it shows a stored game. */
export function markHistory({ key }: Entry): void {
    if (load(key) && history.state?.key !== key) history.replaceState({ key }, "");
}

/** Whether this step of the tab's history showed a game that has been deleted since. Back must not bring it back. */
export function wasDeleted(): boolean {
    return !!history.state?.key && !load(history.state.key);
}
