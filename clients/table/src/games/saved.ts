// A game as the browser stores it. Every release must open what an earlier one stored, so fields are only ever added.
import type { AnyAction, AnyMove, AnyResignation, AnyRoutes, AnySetup, AnyState, AnyBotSeat } from "skerry-client";
import type { GameRecord } from "../api.js";
import { isPlayer, type Player } from "../common/players.js";

/** What a person has asked for. It is stored before it is sent, so that a reload does not drop it. */
export type Request = { action: AnyAction } | { resign: number };

/** How a game stood when it was stored, so that a list of games need not replay each. */
export interface Standing {
    toMove?: number | undefined;
    /** Whether a person at this screen is to move. */
    yourTurn: boolean;
    /** Only once it is over. */
    winners?: number[] | undefined;
}

/** A game on this device: its start and its moves, from which `replay` and `history` give the rest. */
export interface SavedLocal {
    game: string;
    setup?: AnySetup | undefined;
    state?: AnyState | undefined;
    moves: AnyMove[];
    resigned: AnyResignation[];
    /** Empty for a game that is only stepped through. */
    seats: Player[];
    /** As they were typed. An empty one gets a default in the table's language. */
    names: string[];
    /** The seed of the bots, which must not know the game's. */
    botSeed: string;
    /** Whether a person's only legal move is played for them. */
    playsForced?: boolean | undefined;
    /** What another app's log says of its moves and its result. `completed` settles it. */
    claims?: Pick<GameRecord, "forced" | "forced_types" | "result"> | undefined;
    pending?: Request | undefined;
    standing?: Standing | undefined;
    savedAt?: number;
}

export interface SavedSealed {
    game: string;
    /** The ticket that the table was first given. */
    invitation: string;
    ticket: string;
    /** The secret with which this device has asked for a seat, and the name that it gave. */
    claim?: string | undefined;
    name?: string | undefined;
    /** The `id` of the match, and the seat that the ticket holds. Release 1.2 stored neither. */
    id?: string | undefined;
    seat?: number | undefined;
    names: string[];
    /** With the ticket of the view in which it was asked for, so that it is never played in another position. */
    pending?: (Request & { ticket?: string }) | undefined;
    standing?: Standing | undefined;
    savedAt?: number;
    /** The other games in which this device took a seat under the same key. */
    earlier?: SavedSealed[] | undefined;
}

export type Saved = SavedLocal | SavedSealed;

/** Whether this is a seat in a sealed game, or a request for one that may have been granted. */
export function holdsSeat(saved: Saved): boolean {
    return "ticket" in saved && (!!saved.claim || saved.seat !== undefined);
}

/** Read a stored game or a line for `skerry audit`, or return nothing. The server judges its start and its moves. */
export function readSaved(text: string | undefined): Saved | undefined {
    try {
        const [given, ...others] = [JSON.parse(text ?? "")].flat();
        const names: string[] = (given.names ?? []).map(String);
        if (typeof given.game !== "string" || others.length) return undefined;
        if (typeof given.ticket === "string") return { ...given, names };
        const { game, setup, state, bots, botSeed = "", playsForced, pending, standing, savedAt } = given;
        const { resigned = [], seats = bots ? seatsWith(bots, names) : [], forced, forced_types, result } = given;
        if (!(setup || state) || !seats.every(isPlayer)) return undefined;
        const moves = given.moves.map(({ action, seat }: AnyMove) => ({ action, seat })); // release 1.0 stored a log too
        const claims =
            given.claims ?? (forced || forced_types || result ? { forced, forced_types, result } : undefined);
        const record = { game, setup, state, moves, resigned: [...resigned], names, claims };
        return { ...record, seats, botSeed, playsForced, pending, standing, savedAt };
    } catch {
        return undefined;
    }
}

function seatsWith(bots: AnyBotSeat[], names: string[]): Player[] {
    return names.map((_, seat) => bots.find((each) => each.seat === seat)?.bot ?? "human");
}

/** Have the server check what a log claims, and fill in the forced moves that it leaves out. */
export async function completed(
    { claims, ...saved }: SavedLocal,
    api: AnyRoutes,
    language: string,
): Promise<SavedLocal> {
    if (!claims) return saved;
    const { setup, state, moves, resigned } = saved;
    const turn = await api.replay({ setup, state, moves, resigned, ...claims, language });
    return { ...saved, moves: turn.moves ?? moves };
}
