import type { AnyAction, AnyRankedAction, AnyRoutes, AnyState } from "skerry-client";
import { sameJson } from "../common/dom.js";
import { type Game, resignedIn } from "../games/game.js";

const BEST = 3;
/** A search of samples is not surer than this of the chance to win. */
const PERCENT_STEP = 10;
/** The most actions that `suggest` ranks. */
const ALL = 1000;

export interface Hint extends AnyRankedAction {
    /** From 1. */
    rank: number;
    wasPlayed: boolean;
    /** What it gives away against the best move: whole points, or a percentage of a win. A slight loss counts as none. */
    loss: number;
    unit: "points" | "percent";
}

/** Return the mover's best actions, judged from their view alone, and the one that was played wherever it ranks. */
export async function fetchHints(api: AnyRoutes, state: AnyState, played?: AnyAction): Promise<Hint[]> {
    const { ranked = [], unit } = await api.suggest({ state, bot: "strong", top: played ? ALL : BEST });
    const hints = ranked.map((hint, at): Hint => ({
        ...hint,
        rank: at + 1,
        wasPlayed: sameJson(hint.action, played),
        loss: unit ? PERCENT_STEP * Math.round((-100 * hint.worth) / PERCENT_STEP) : Math.round(-hint.worth),
        unit: unit ? "percent" : "points",
    }));
    return hints.filter(({ rank, wasPlayed }) => rank <= BEST || wasPlayed);
}

/** Whether a person went on from this step to make a move that Hint may judge. */
export function isDecision(game: Game, index: number): boolean {
    const { seat = -1, action } = game.steps[index + 1] ?? {};
    return !!action && game.mayHint(seat) && !resignedIn(game.stateAt(index)).includes(seat);
}

/** Return the last such step, up to `from`. */
export function lastDecision(game: Game, from: number): number | undefined {
    for (let index = from; index >= 0; index--) if (isDecision(game, index)) return index;
    return undefined;
}
