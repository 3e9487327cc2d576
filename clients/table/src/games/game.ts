// What the table needs of a game, wherever it is played. Nothing in this folder touches the page.
import type { AnyHistory, AnyHistoryStep, AnyRoutes, AnyState, AnyViewTurn } from "skerry-client";
import type { ChangeDetail } from "../api.js";
import type { Texts } from "../common/language.js";
import type { Memory, Request } from "./saved.js";

export interface Context {
    api: AnyRoutes;
    say: Texts;
    memory: Memory;
    /** The names that the page gave, which override any that are stored. */
    names: string[];
    /** Aborts when the table is done with the game. */
    signal: AbortSignal;
}

export abstract class Game {
    /** The start and each move since, with the table after it as `ownSeat` sees it. */
    steps: AnyHistoryStep[] = [];
    /** Called after each change. */
    onChange = () => {};

    constructor(protected readonly context: Context) {}

    /** One for each seat, or none for the server's defaults. */
    abstract get names(): string[];
    /** The seat that always sees its own view here. There is none on a shared screen, or for a spectator. */
    abstract get ownSeat(): number | undefined;
    /** The seats that people play at this screen, and have not resigned. */
    abstract get people(): number[];
    /** What the table's events tell the page. */
    abstract get detail(): ChangeDetail;
    /** Return the newest view of one of `people`, or with no seat a spectator's. */
    abstract viewOf(seat: number | undefined): AnyViewTurn;
    /** Fetch the game as it stands. */
    abstract open(): Promise<void>;
    /** Make a person's move or resignation. */
    abstract send(request: Request): Promise<void>;

    /** Whether `catchUp` has work to do. */
    get isBehind(): boolean {
        return false;
    }

    /** On this device, send a stored request that was never answered, and let the bots play. */
    async catchUp(): Promise<void> {}

    /** Whether Hint may judge this seat's moves. */
    mayHint(_seat: number): boolean {
        return false;
    }

    /** Return a seat's view after a step, with its actions. */
    viewAt(index: number, _seat: number): Promise<AnyViewTurn> {
        return this.context.api.actions({ state: this.stateAt(index), ...this.words });
    }

    /** The fields that ask for words. */
    get words(): { language: string; names?: string[] } {
        return { language: this.context.say.tag, names: this.names.length ? this.names : undefined };
    }

    /** The index of the newest step. */
    get last(): number {
        return this.steps.length - 1;
    }

    get isOver(): boolean {
        return this.viewOf(this.ownSeat).status === "over";
    }

    stateAt(index: number): AnyState {
        return this.steps[index]?.state as AnyState;
    }
}

export function resignedIn({ resigned = [] }: AnyState): number[] {
    return resigned.map(({ seat }) => seat);
}

/** Fetch every page of a history. */
export async function allSteps(page: (since: number) => Promise<AnyHistory>, since = 0): Promise<AnyHistoryStep[]> {
    const { steps, next } = await page(since);
    return next === undefined ? steps : [...steps, ...(await allSteps(page, next))];
}
