// Generated from openapi.yaml by scripts/generate_clients.py. Do not edit.
import type { AnySealedTurn } from "./generated/types.js";
import type { CallOptions } from "./transport.js";
export interface WaitOptions extends CallOptions {
    /** The least time between two calls without a change: 1 second, or more. */
    intervalMs?: number | undefined;
}
type SealedTurn = Pick<AnySealedTurn, "ticket" | "language" | "more" | "status" | "match">;
/** The part of a game's sealed routes that is written by hand. */
export declare abstract class Waiting<Turn extends SealedTurn> {
    abstract view(request: {
        ticket: string;
        language?: string;
    }, options?: CallOptions): Promise<Turn>;
    abstract version(options: CallOptions & {
        id: string;
        after?: number;
    }): Promise<{
        version: number;
    }>;
    /**
     * Waits until the game has changed since `turn`, and resolves to the newest turn, in the same language.
     * It waits on `version`, and lets bots move and the clock run out. A finished game resolves at once.
     */
    waitForChange(turn: Turn, options?: WaitOptions): Promise<Turn>;
    /**
     * Makes one call that the server holds until the version changes. Gives nothing if it fails, or lasts until `due`.
     * It watches the wall clock, since timers stand still while a device sleeps.
     */
    private held;
}
export {};
