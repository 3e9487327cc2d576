// Generated from openapi.yaml by scripts/generate_clients.py. Do not edit.
import { pause } from "./retrying.js";
/** The part of a game's sealed routes that is written by hand. */
export class Waiting {
    /**
     * Waits until the game has changed since `turn`, and resolves to the newest turn, in the same language.
     * It polls `version`, and lets bots move and the clock run out. A finished game resolves at once.
     */
    async waitForChange(turn, { signal, intervalMs = 1000 } = {}) {
        const { id, version, restored } = turn.match;
        const request = turn.language ? { ticket: turn.ticket, language: turn.language } : { ticket: turn.ticket };
        let due = viewDue(turn);
        for (;;) {
            if (performance.now() >= due || (await this.version({ id, signal })).version !== version) {
                const newest = await this.view(request, { signal });
                const { match, status } = newest;
                if (match.version !== version || match.restored !== restored || status === "over")
                    return newest;
                due = viewDue(newest);
            }
            const left = due - performance.now();
            await pause(left > 0 ? Math.min(left, intervalMs) : intervalMs, signal);
        }
    }
}
/** When to call `view` even if the version is the same, since bots move and seats time out only during a call. */
function viewDue({ more, status, match }) {
    return performance.now() + (more || status === "over" ? 0 : (match.seconds_left ?? Infinity) * 1000);
}
