import type { AnySealedTurn } from "./generated/types.js";
import { pause } from "./retrying.js";
import type { CallOptions } from "./transport.js";

export interface WaitOptions extends CallOptions {
    /** The pause between two polls: 1 second by default. */
    intervalMs?: number | undefined;
}

type SealedTurn = Pick<AnySealedTurn, "ticket" | "language" | "more" | "status" | "match">;

/** The part of a game's sealed routes that is written by hand. */
export abstract class Waiting<Turn extends SealedTurn> {
    abstract view(request: { ticket: string; language?: string }, options?: CallOptions): Promise<Turn>;
    abstract version(options: CallOptions & { id: string }): Promise<{ version: number }>;

    /**
     * Waits until the game has changed since `turn`, and resolves to the newest turn, in the same language.
     * It polls `version`, and lets bots move and the clock run out. A finished game resolves at once.
     */
    async waitForChange(turn: Turn, { signal, intervalMs = 1000 }: WaitOptions = {}): Promise<Turn> {
        const { id, version, restored } = turn.match;
        const request = turn.language ? { ticket: turn.ticket, language: turn.language } : { ticket: turn.ticket };
        let due = viewDue(turn);
        for (;;) {
            if (performance.now() >= due || (await this.version({ id, signal })).version !== version) {
                const newest = await this.view(request, { signal });
                const { match, status } = newest;
                if (match.version !== version || match.restored !== restored || status === "over") return newest;
                due = viewDue(newest);
            }
            const left = due - performance.now();
            await pause(left > 0 ? Math.min(left, intervalMs) : intervalMs, signal);
        }
    }
}

/** When to call `view` even if the version is the same, since bots move and seats time out only during a call. */
function viewDue({ more, status, match }: SealedTurn): number {
    return performance.now() + (more || status === "over" ? 0 : (match.seconds_left ?? Infinity) * 1000);
}
