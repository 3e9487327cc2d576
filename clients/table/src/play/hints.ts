import type { AnyAction, AnyRankedAction, AnyRoutes, AnyViewTurn } from "skerry-client";
import { sameJson } from "../common/dom.js";
import { type Game, resignedIn } from "../games/game.js";

const BEST = 3;

export interface Hint extends AnyRankedAction {
    /** From 1. */
    rank: number;
    wasPlayed: boolean;
}

/** Return the mover's best actions, judged from their view alone, and the one that was played wherever it ranks. */
export async function fetchHints(api: AnyRoutes, { state, actions }: AnyViewTurn, played?: AnyAction): Promise<Hint[]> {
    const { ranked = [] } = await api.suggest({ state, bot: "strong", top: played ? actions.length : BEST });
    const hints = ranked.map((hint, at) => ({ ...hint, rank: at + 1, wasPlayed: sameJson(hint.action, played) }));
    return hints.filter(({ rank, wasPlayed }) => rank <= BEST || wasPlayed);
}

/** Return the last step, up to `from`, at which a person went on to make a move that Hint may judge. */
export function lastDecision(game: Game, from: number): number | undefined {
    for (let index = from; index >= 0; index--) {
        const { seat = -1, action } = game.steps[index + 1] ?? {};
        if (action && game.mayHint(seat) && !resignedIn(game.stateAt(index)).includes(seat)) return index;
    }
    return undefined;
}
