// The games in this browser. Each has a key of its own, under which the table remembers it.
import { randomHex } from "table/common/dom.js";
import { load, store, storedNames } from "table/common/storage.js";
import { readSaved, type Saved } from "table/games/saved.js";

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

/** Store a game under a new key, and open it. */
export function openNew(saved: Saved): void {
    const entry = { key: `game-${randomHex(4)}`, saved };
    if (!store(entry.key, JSON.stringify(saved))) unstored.set(entry.key, { ...entry, isUnstored: true });
    location.hash = entry.key;
}

/** An online game's address holds its invitation and never a seat's ticket, so it is safe to send to anybody. */
export function addressOf({ key, saved }: Entry): string {
    return saved && "invitation" in saved ? `${saved.game}/${saved.invitation}` : key;
}

/** Return the game that an address stands for. An invitation that is new here gets a key that every tab agrees on. */
export function entryAt(address: string): Entry | undefined {
    const found = [...storedGames(), ...unstored.values()].find((entry) => addressOf(entry) === address);
    const [, game, invitation] = /^([\w-]+)\/(.+)/.exec(address.replaceAll(/%3D/gi, "=")) ?? [];
    if (found || !game || !invitation) return found;
    const key = `game-${invitation.replaceAll(/\W/g, "").slice(-16)}`;
    return { key, saved: { game, invitation, ticket: invitation, names: [] }, isUnstored: true };
}
