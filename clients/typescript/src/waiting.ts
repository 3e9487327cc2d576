import type { AnySealedTurn } from "./generated/types.js";
import { pause, whenAborted } from "./retrying.js";
import type { CallOptions } from "./transport.js";

export interface WaitOptions extends CallOptions {
    /** The least time between two calls without a change: 1 second, or more. */
    intervalMs?: number | undefined;
}

type SealedTurn = Pick<AnySealedTurn, "ticket" | "language" | "more" | "status" | "match">;

const SECOND_MS = 1000;
/** The server holds a call for 20 seconds at most, so after this long its connection is dead. */
const LONGEST_HOLD_MS = 30_000;

/** The part of a game's sealed routes that is written by hand. */
export abstract class Waiting<Turn extends SealedTurn> {
    abstract view(request: { ticket: string; language?: string }, options?: CallOptions): Promise<Turn>;
    abstract version(options: CallOptions & { id: string; after?: number }): Promise<{ version: number }>;

    /**
     * Waits until the game has changed since `turn`, and resolves to the newest turn, in the same language.
     * It waits on `version`, and lets bots move and the clock run out. A finished game resolves at once.
     */
    async waitForChange(turn: Turn, options: WaitOptions = {}): Promise<Turn> {
        const { intervalMs = SECOND_MS, ...call } = options;
        const { id, version, restored } = turn.match;
        const request = turn.language ? { ticket: turn.ticket, language: turn.language } : { ticket: turn.ticket };
        for (let due = viewDue(turn), mayHold = true; ;) {
            const began = performance.now();
            let heard: number | undefined = version;
            if (Date.now() < due) {
                heard = mayHold
                    ? await this.held(turn, due, call.signal)
                    : (await this.version({ id, ...call })).version;
            }
            mayHold = heard !== undefined; // a plain call, with its retries, tells a cut from a server that is away
            if ((heard ?? version) !== version || Date.now() >= due) {
                const newest = await this.view(request, call);
                const { match, status } = newest;
                if (match.version !== version || match.restored !== restored || status === "over") return newest;
                due = viewDue(newest);
            }
            const spent = performance.now() - began;
            const left = Math.max(Math.min(intervalMs - spent, due - Date.now()), SECOND_MS - spent);
            if (left > 0) await pause(left, call.signal); // a hidden tab may get only one timer a minute
            call.signal?.throwIfAborted();
        }
    }

    /**
     * Makes one call that the server holds until the version changes. Gives nothing if it fails, or lasts until `due`.
     * It watches the wall clock, since timers stand still while a device sleeps.
     */
    private async held({ match }: Turn, due: number, signal: AbortSignal | undefined): Promise<number | undefined> {
        const [stop, end] = [new AbortController(), Math.min(due, Date.now() + LONGEST_HOLD_MS)];
        const watch = setInterval(() => Date.now() >= end && stop.abort(), 250);
        const forget = whenAborted(signal, () => stop.abort());
        const once = { signal: stop.signal, retryForMs: 0, timeoutMs: LONGEST_HOLD_MS };
        const answer = await this.version({ id: match.id, after: match.version, ...once }).catch(() => undefined);
        clearInterval(watch);
        forget();
        return answer?.version;
    }
}

/** When to call `view` even if the version is the same, since bots move and seats time out only during a call. */
function viewDue({ more, status, match }: SealedTurn): number {
    return more || status === "over" ? 0 : Date.now() + (match.seconds_left ?? Infinity) * SECOND_MS;
}
