// A game is kept as its set-up and its moves. `replay` gives the rest, after a reload and after an undo.
import type { Bot } from "skerry-client";
import type { Setup, Tagged } from "./game.js";

export type Player = "human" | Bot;

export const PLAYERS: Record<Player, string> = { human: "Human", greedy: "Greedy bot", random: "Random bot" };

export interface Move {
    action: Tagged;
    seat: number;
    /** Its lines of the log. */
    told: string[];
}

export interface GameRecord {
    game: string;
    setup: Setup;
    seats: Player[];
    /** The seed of the bots, which must not know the game's. */
    botSeed: string;
    /** The log before the first move. */
    opening: string[];
    moves: Move[];
}

export function freshSeed(): string {
    return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function replayBody({ setup, moves }: GameRecord) {
    return { setup, moves: moves.map(({ action, seat }) => ({ action, seat })) };
}

export function auditLine(record: GameRecord): string {
    return `${JSON.stringify({ game: record.game, ...replayBody(record) })}\n`;
}

/** Checks what the page itself relies on. The server judges the set-up and the moves. */
export function readRecord(stored: string): GameRecord {
    const record: Partial<GameRecord> | null = JSON.parse(stored);
    const isLog = (lines: unknown) => Array.isArray(lines) && lines.every((line) => typeof line === "string");
    if (
        typeof record?.game === "string" &&
        typeof record.botSeed === "string" &&
        typeof record.setup?.seed === "string" &&
        Array.isArray(record.seats) &&
        record.seats.length === record.setup.players &&
        record.seats.every((player) => Object.hasOwn(PLAYERS, player)) &&
        isLog(record.opening) &&
        Array.isArray(record.moves) &&
        record.moves.every((move) => isLog(move?.told))
    ) {
        return record as GameRecord;
    }
    throw new Error("It is not a game that this page wrote.");
}
