// How each stored game stands now. It only reads: the table alone writes a stored game.
import { type AnySealedTurn, type AnyTurn, SkerryError } from "skerry-client";
import type { SavedLocal, SavedSealed, Standing } from "table/games/saved.js";
import { skerry, update } from "../common/page.js";
import type { Entry } from "./stored.js";

/** A browser holds only a few waiting calls. The other games are asked about this often. */
const POLL_MS = 5_000;
const AFTER_ERROR_MS = 30_000;

export interface News {
    standing?: Standing | undefined;
    /** An online game's newest turn, and when its mover's time runs out, by `Date.now`. */
    turn?: AnySealedTurn;
    deadline?: number | undefined;
    /** Whether the server says that it lacks the game. */
    isGone?: boolean;
}

/** By an entry's key. `subject` is what was asked about. */
const watches = new Map<string, { subject: string; stop: AbortController; news: News }>();

/** Return the latest that is known of a game: what the server has said, or else what the table stored. */
export function newsOf({ key, saved }: Entry): News {
    return { standing: saved?.standing, ...watches.get(key)?.news };
}

/** Keep the news of these games current, and of no other. */
export function watchOnly(entries: Entry[]): void {
    for (const [key, { subject, stop }] of watches) {
        if (entries.some((entry) => entry.key === key && subjectOf(entry) === subject)) continue;
        stop.abort();
        watches.delete(key);
    }
    for (const entry of entries) {
        const { key, saved } = entry;
        if (!saved || watches.has(key)) continue;
        const watch = { subject: subjectOf(entry), stop: new AbortController(), news: {} };
        const tell = (news: News) => ((watch.news = news), update());
        watches.set(key, watch);
        if ("ticket" in saved && !saved.standing?.winners) void follow(saved, watch.stop.signal, tell);
        if ("moves" in saved && !saved.standing) replay(saved).then(tell, () => {}); // opening it tells what is wrong
    }
}

/** An online game needs a new watch only if this device has taken or left a seat. */
function subjectOf({ saved }: Entry): string {
    return JSON.stringify(saved && ("ticket" in saved ? [saved.claim, saved.seat] : saved.savedAt));
}

async function follow({ game, ticket }: SavedSealed, signal: AbortSignal, tell: (news: News) => void): Promise<void> {
    const { sealed } = skerry.game(game);
    for (let turn: AnySealedTurn | undefined; !signal.aborted && turn?.status !== "over";) {
        try {
            turn = await (turn
                ? sealed.waitForChange(turn, { signal, intervalMs: POLL_MS })
                : sealed.view({ ticket }, { signal }));
            const { seat, seconds_left: seconds } = turn.match;
            const deadline = seconds === undefined ? undefined : Date.now() + 1000 * seconds;
            tell({ turn, deadline, standing: standingIn(turn, seat !== undefined && turn.actions.length > 0) });
        } catch (error) {
            if (error instanceof SkerryError && error.code === "unknown_game") return tell({ isGone: true });
            await new Promise((resolve) => setTimeout(resolve, AFTER_ERROR_MS));
        }
    }
}

/** Releases up to 1.2 stored no standing. */
async function replay({ game, setup, state, moves, resigned, seats }: SavedLocal): Promise<News> {
    const turn = await skerry.game(game).replay({ setup, state, moves, resigned });
    return { standing: standingIn(turn, seats[turn.to_move ?? -1] === "human") };
}

function standingIn({ status, to_move: toMove, scores }: AnyTurn | AnySealedTurn, yourTurn: boolean): Standing {
    return { toMove, yourTurn, winners: status === "over" ? scores.winners : undefined };
}
