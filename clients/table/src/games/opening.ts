// From what the page has set, and what the browser remembers, to the game that the table opens.
import type { AnyAction, AnyGame, AnyViewTurn } from "skerry-client";
import type { SkerryTableProperties } from "../api.js";
import { randomHex, sameJson } from "../common/dom.js";
import { TableError } from "../common/errors.js";
import type { Texts } from "../common/language.js";
import { cleanTicket, privateLink } from "../common/links.js";
import { isPlayer, type Player } from "../common/players.js";
import type { Context, Game } from "./game.js";
import { HostedGame } from "./hosted.js";
import { LocalGame } from "./local.js";
import type { Memory } from "./memory.js";
import { completed, readSaved, type Saved, type SavedLocal } from "./saved.js";
import { SealedGame } from "./sealed.js";
import { seatFor } from "./seats.js";

/** The properties that say which game the table shows. When one changes, it shows another. */
export type Wanted = Pick<
    SkerryTableProperties,
    "game" | "seats" | "seed" | "preset" | "options" | "record" | "ticket" | "view"
>;

export function badAttribute(message: string): TableError {
    return new TableError("bad_attribute", message);
}

/** Split an attribute into its items. A property may be a list already. */
export function listOf(given: string | readonly string[] | null | undefined, separator: RegExp): string[] {
    if (Array.isArray(given)) return given.map((item) => `${item ?? ""}`.trim());
    return `${given ?? ""}`.trim() ? `${given}`.trim().split(separator) : [];
}

/** Return the game that the table holds or the browser remembers. Throws if what is stored cannot be read. */
export function recalled(memory: Memory, say: Texts): Saved | undefined {
    if (memory.saved && !memory.isOutdated) return memory.saved;
    const text = memory.read();
    const saved = readSaved(text);
    if (text && !saved) throw new TableError("bad_record", say.notAGame);
    return saved;
}

export function gameId({ game, record, view }: Wanted, saved: Saved | undefined): string | undefined {
    return game?.trim() || (view?.state?.game ?? record?.game ?? saved?.game);
}

/** Return nothing if the page has yet to say what to show. */
export async function makeGame(
    wanted: Wanted,
    saved: Saved | undefined,
    description: AnyGame,
    context: Context,
    onAction: (action: AnyAction, view: AnyViewTurn) => void,
): Promise<Game | undefined> {
    if (wanted.view) return new HostedGame(context, checkedView(wanted.view, context.say), onAction);
    const sealed = saved && "ticket" in saved ? saved : undefined;
    const local = saved && "moves" in saved && saved.game === description.id ? saved : undefined;
    const isLocal = listOf(wanted.seats, /[\s,]+/).length > 0 || !!wanted.record;
    const remembered = sealed?.game === description.id ? sealed.invitation : undefined;
    const ticket = cleanTicket(wanted.ticket ?? "") || (isLocal ? undefined : (privateLink.ticket ?? remembered));
    if (ticket) return new SealedGame(context, await seatFor(ticket, description.id, sealed, context));
    return isLocal || local ? new LocalGame(context, await localGame(wanted, description, local, context)) : undefined;
}

export function checkedView(given: unknown, say: Texts): AnyViewTurn {
    const view = given as Partial<AnyViewTurn>;
    const hasWords = view.prompt !== undefined && (view.labels ?? []).length === view.actions?.length;
    if (!view.state?.view || !view.scores || !hasWords) throw badAttribute(say.badView);
    return JSON.parse(JSON.stringify(view)); // a copy, which no framework watches or changes
}

/** A remembered game goes on, unless what the page has set contradicts it. */
async function localGame(
    wanted: Wanted,
    description: AnyGame,
    saved: SavedLocal | undefined,
    { api, say, names, memory }: Context,
): Promise<SavedLocal> {
    const seats = seatsOf(wanted, description, say);
    if (seats.length && names.length > seats.length) throw badAttribute(say.tooManyNames(seats.length));
    if (saved && memory.saved) return saved; // the table had it open, and the page has asked for no other
    if (wanted.record) {
        const given = readSaved(JSON.stringify(wanted.record));
        if (!given || "ticket" in given) throw new TableError("bad_record", say.notAGame);
        const record = await completed(given, api, say.tag);
        const start = (game: SavedLocal) => [game.setup, game.state, game.moves.slice(0, record.moves.length)];
        const goesOn = saved && sameJson(start(saved), start(record)) && sameJson(saved.seats, seats);
        return goesOn ? saved : { ...record, game: description.id, seats, botSeed: record.botSeed || randomHex() };
    }
    if (saved && !seats.length) return saved;
    const [seed, options] = [`${wanted.seed ?? ""}`, optionsOf(wanted, description, say)];
    const isSame = saved && sameJson([saved.seats, saved.setup?.options], [seats, options]);
    if (isSame && (!seed || seed === saved.setup?.seed)) return saved;
    const setup = { players: seats.length, seed: seed || randomHex(), options };
    return { game: description.id, setup, moves: [], resigned: [], seats, names, botSeed: randomHex() };
}

function seatsOf(wanted: Wanted, { min_players: fewest, max_players: most }: AnyGame, say: Texts): Player[] {
    const seats = listOf(wanted.seats, /[\s,]+/).map((word) => word.toLowerCase());
    const stranger = seats.find((word) => !isPlayer(word));
    if (stranger !== undefined) throw badAttribute(say.badSeat(stranger, Object.keys(say.kinds)));
    if (seats.length && (seats.length < fewest || seats.length > most)) throw badAttribute(say.seatRange(fewest, most));
    return seats as Player[];
}

function optionsOf({ preset, options }: Wanted, { presets = [] }: AnyGame, say: Texts): object {
    const found = presets.find(({ name }) => name === preset?.trim());
    if (preset && !found)
        throw badAttribute(
            say.badPreset(
                preset,
                presets.map(({ name }) => name),
            ),
        );
    if (options && typeof options !== "object") throw badAttribute(say.badOptions);
    return JSON.parse(JSON.stringify({ ...found?.options, ...options }));
}
