// After a game: the moves that cost a player most, as the strong bot judges each from what its player could see.
import type { AnyViewTurn } from "skerry-client";
import { sleep } from "../common/dom.js";
import type { Game } from "../games/game.js";
import { fetchHints, type Hint, isDecision } from "./hints.js";
import type { Host } from "./table.js";

const MOST_FOR_A_SEAT = 5;
/** One call at a time with this pause is at most 750 a minute, a quarter of what the platforms' files allow a visitor. */
const PAUSE_MS = 80;

interface Judged {
    /** The index of the step at which the move was chosen. */
    index: number;
    seat: number;
    hints: Hint[];
    loss: number;
}

export interface CostlyMove extends Judged {
    view: AnyViewTurn;
}

/** List the steps whose moves a review judges: the player's own, or every person's if the screen is nobody's. */
export function toReview(game: Game): number[] {
    const isOwn = (index: number) => [undefined, game.steps[index + 1]?.seat].includes(game.ownSeat);
    return [...game.steps.keys()].filter((index) => isOwn(index) && isDecision(game, index));
}

export class Review {
    readonly steps: number[];
    readonly judged: Judged[] = [];
    /** The costliest first. There is no list while moves are being judged. */
    costliest: CostlyMove[] | undefined;
    private isStopped = false;

    constructor(
        private readonly game: Game,
        private readonly host: Host,
    ) {
        this.steps = toReview(game);
    }

    /** Judge the moves that are left, until `stop` or an error, and then list the costliest of all that were judged. */
    async run(): Promise<void> {
        const { host, steps, judged } = this;
        [this.costliest, this.isStopped] = [undefined, false];
        host.requestUpdate();
        try {
            for (const index of steps.slice(judged.length)) {
                if (this.isStopped) break;
                const [move] = await Promise.all([this.judge(index), sleep(PAUSE_MS)]);
                judged.push(move);
                host.requestUpdate();
            }
            this.costliest = await this.list();
        } catch (error) {
            this.costliest = [];
            host.fail(error, () => this.run());
        }
        host.requestUpdate();
    }

    stop(): void {
        this.isStopped = true;
    }

    private async judge(index: number): Promise<Judged> {
        const { seat = 0, action } = this.game.steps[index + 1] ?? {};
        const hints = await fetchHints(this.host.api, await this.game.seenAt(index, seat), action);
        return { index, seat, hints, loss: hints.find((hint) => hint.wasPlayed)?.loss ?? 0 };
    }

    private list(): Promise<CostlyMove[]> {
        const losing = this.judged.filter(({ loss }) => loss).sort((one, other) => other.loss - one.loss);
        const placeOf = (move: Judged) => losing.filter(({ seat }) => seat === move.seat).indexOf(move);
        const listed = losing.filter((move) => placeOf(move) < MOST_FOR_A_SEAT);
        return Promise.all(
            listed.map(async (move) => ({ ...move, view: await this.game.viewAt(move.index, move.seat) })),
        );
    }
}
