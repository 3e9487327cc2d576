// A game is kept as its set-up and its moves, from which `replay` and `history` give the rest. Each game has a key of
// its own in the browser's storage, so a new one never replaces another.
import type { AnyMove, AnyResignation, AnySetup, Bot } from "skerry-client";
import { say } from "../common/language.js";
import { warn } from "../common/notices.js";
import { keep, keptNames, recall } from "../common/storage.js";

export type Player = "human" | Bot;

export interface GameRecord {
    game: string;
    setup: AnySetup;
    moves: AnyMove[];
    resigned: AnyResignation[];
    seats: Player[];
    /** As they were typed. An empty one gets a default in the page's language. */
    names: string[];
    /** The seed of the bots, which must not know the game's. */
    botSeed: string;
    /** The `ply` after the last call that revealed anything. Going back further is unfair. */
    revealedAt: number;
    savedAt: number;
}

let warned = false;

export function randomHex(bytes = 16): string {
    const numbers = [...crypto.getRandomValues(new Uint8Array(bytes))];
    return numbers.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function defaultName(player: Player, seat: number): string {
    return player === "human" ? say.player(seat + 1) : say.kinds[player];
}

export function namesOf({ seats, names }: GameRecord): string[] {
    return seats.map((player, seat) => names[seat]?.trim() || defaultName(player, seat));
}

/** A saved file: one line that `skerry audit` reads. */
export function fileOf(record: GameRecord): string {
    const { game, setup, moves, resigned } = record;
    return `${JSON.stringify({ game, setup, moves, resigned, names: namesOf(record) })}\n`;
}

/** The record in a stored game or a saved file, if there is one. The server judges its set-up and moves. */
export function readRecord(text: string | undefined): GameRecord | undefined {
    try {
        const given = JSON.parse(text ?? "");
        const { game, setup, moves, resigned = [], names = [], botSeed = "", savedAt = 0 } = given;
        const { revealedAt = moves.length + resigned.length } = given;
        if (typeof game !== "string" || !(setup.players > 0 && setup.players < 100)) return undefined;
        const seats = Array.from({ length: setup.players }, (_, seat): Player => {
            return given.seats?.[seat] ?? (seat ? "greedy" : "human");
        });
        if (!seats.every((player) => Object.hasOwn(say.kinds, player))) return undefined;
        const played = moves.map(({ action, seat }: AnyMove) => ({ action, seat })); // release 1.0 stored a log too
        return { game, setup, moves: played, resigned, seats, names: names.map(String), botSeed, revealedAt, savedAt };
    } catch {
        return undefined;
    }
}

/** Store a game, under a new id unless it has one. */
export function store(record: GameRecord, id = `game-${randomHex(4)}`): string {
    if (!keep(id, JSON.stringify({ ...record, savedAt: Date.now() })) && !warned) {
        warn("storage", say.notKept);
        warned = true;
    }
    return id;
}

/** The stored games, the last played first. Release 1.0 kept its only one as `game`. */
export function storedGames(): { id: string; record: GameRecord | undefined }[] {
    const ids = keptNames().filter((name) => name.startsWith("game"));
    const games = ids.map((id) => ({ id, record: readRecord(recall(id)) }));
    return games.sort((one, other) => (other.record?.savedAt ?? 0) - (one.record?.savedAt ?? 0));
}
