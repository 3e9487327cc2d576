// From what the page has set, and what the browser remembers, to the game that the table opens.
import type { AnyAction, AnyGame, AnyViewTurn } from "skerry-client";
import type { SkerryTableProperties } from "../api.js";
import { randomHex, sameJson } from "../common/dom.js";
import { TableError } from "../common/errors.js";
import type { Texts } from "../common/language.js";
import { isPlayer, type Player } from "../common/players.js";
import type { Context, Game } from "./game.js";
import { HostedGame } from "./hosted.js";
import { LocalGame } from "./local.js";
import { type Memory, readSaved, type Saved, type SavedLocal, type SavedSealed } from "./saved.js";
import { SealedGame } from "./sealed.js";

/** The properties that say which game the table shows. When one changes, it shows another. */
export type Wanted = Pick<
    SkerryTableProperties,
    "game" | "seats" | "seed" | "preset" | "options" | "record" | "ticket" | "view"
>;

/** How many other sealed games' seats one key remembers. */
const MOST_EARLIER = 20;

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

export function gameId({ game, record, view }: Wanted, saved: Saved | undefined, say: Texts): string {
    const id = game?.trim() || (view?.state?.game ?? record?.game ?? saved?.game);
    if (!id) throw new TableError("nothing_to_show", say.needsGame);
    return id;
}

export async function makeGame(
    wanted: Wanted,
    saved: Saved | undefined,
    description: AnyGame,
    context: Context,
    onAction: (action: AnyAction, view: AnyViewTurn) => void,
): Promise<Game> {
    const ticket = wanted.ticket?.trim();
    const sealed = saved && "ticket" in saved ? saved : undefined;
    const local = saved && "moves" in saved && saved.game === description.id ? saved : undefined;
    if (wanted.view) return new HostedGame(context, checkedView(wanted.view, context.say), onAction);
    if (ticket) return new SealedGame(context, await sealedGame(ticket, description.id, sealed, context));
    if (sealed?.game === description.id && !wanted.seats && !wanted.record) return new SealedGame(context, sealed);
    return new LocalGame(context, localGame(wanted, description, local, context));
}

export function checkedView(given: unknown, say: Texts): AnyViewTurn {
    const view = given as Partial<AnyViewTurn>;
    const hasWords = view.prompt !== undefined && (view.labels ?? []).length === view.actions?.length;
    if (!view.state?.view || !view.scores || !hasWords) throw badAttribute(say.badView);
    return JSON.parse(JSON.stringify(view)); // a copy, which no framework watches or changes
}

/** A remembered seat is taken again if the ticket is of its game, and is no other seat's. Those in other games are kept. */
async function sealedGame(
    ticket: string,
    game: string,
    saved: SavedSealed | undefined,
    { api }: Context,
): Promise<SavedSealed> {
    const seats = saved
        ? [{ ...saved, earlier: undefined }, ...(saved.earlier ?? [])].filter((each) => each.claim)
        : [];
    const isSameSeat = async (other: SavedSealed) => {
        const { match } = await api.sealed.view({ ticket });
        const remembered = await api.sealed.view({ ticket: other.ticket }).catch(() => undefined);
        return remembered?.match.id === match.id && [undefined, remembered.match.seat].includes(match.seat);
    };
    if (saved && [saved.invitation, saved.ticket].includes(ticket)) return saved;
    const found =
        seats.find(({ invitation }) => invitation === ticket) ??
        (seats[0] && (await isSameSeat(seats[0])) ? seats[0] : undefined);
    const earlier = seats.filter((each) => each !== found).slice(0, MOST_EARLIER);
    return { ...(found ?? { game, invitation: ticket, ticket, names: [] }), earlier };
}

/** A remembered game goes on, unless what the page has set contradicts it. */
function localGame(
    wanted: Wanted,
    description: AnyGame,
    saved: SavedLocal | undefined,
    { say, names, memory }: Context,
): SavedLocal {
    const seats = seatsOf(wanted, description, say);
    if (seats.length && names.length > seats.length) throw badAttribute(say.tooManyNames(seats.length));
    if (saved && memory.saved) return saved; // the table had it open, and the page has asked for no other
    if (wanted.record) {
        const record = readSaved(JSON.stringify(wanted.record));
        if (!record || "ticket" in record) throw new TableError("bad_record", say.notAGame);
        const start = (game: SavedLocal) => [game.setup, game.state, game.moves.slice(0, record.moves.length)];
        const goesOn = saved && sameJson(start(saved), start(record)) && sameJson(saved.seats, seats);
        return goesOn ? saved : { ...record, game: description.id, seats, botSeed: record.botSeed || randomHex() };
    }
    if (!seats.length) {
        if (saved) return saved;
        throw new TableError("nothing_to_show", say.needsSeats);
    }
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
