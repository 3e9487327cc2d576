// What the table needs of a game, wherever it is played. Nothing in this folder touches the page.
import type {
    AnyBotSeat,
    AnyHistory,
    AnyHistoryRequest,
    AnyHistoryStep,
    AnyRoutes,
    AnyState,
    AnyViewTurn,
} from "skerry-client";
import { SkerryError } from "skerry-client";
import type { ChangeDetail } from "../api.js";
import type { Texts } from "../common/language.js";
import type { Memory } from "./memory.js";
import type { Request, Standing } from "./saved.js";

export interface Context {
    api: AnyRoutes;
    say: Texts;
    memory: Memory;
    /** The names that the page gave, which override any that are stored. */
    names: string[];
    /** Whether the page wants a person's only legal move played for them. */
    playsForced: boolean;
    /** Aborts when the table is done with the game. */
    signal: AbortSignal;
    confirm(question: string, consequence: string, yes: string): Promise<boolean>;
    warn(message: string): void;
}

export abstract class Game {
    /** The start and each move since, with the table after it as `ownSeat` sees it. */
    steps: AnyHistoryStep[] = [];
    /** Called after each change. */
    onChange = () => {};
    /** When the mover's time runs out, by `Date.now`. */
    protected deadline: number | undefined;
    /** The steps as other seats than `ownSeat` saw them. They are dropped with the `steps` that they belong to. */
    private readonly othersSteps = new WeakMap<AnyHistoryStep[], AnyHistoryStep[][]>();

    constructor(protected readonly context: Context) {}

    /** One for each seat, or none for the server's defaults. */
    abstract get names(): string[];
    /** The seat that always sees its own view here. There is none on a shared screen, or for a spectator. */
    abstract get ownSeat(): number | undefined;
    /** The seats that people play at this screen, and have not resigned. */
    abstract get people(): number[];
    /** What a page needs to show the game, and to open it again. */
    abstract get kept(): Pick<ChangeDetail, "view" | "record" | "ticket">;
    /** Return the newest view of one of `people`, or with no seat a spectator's. */
    abstract viewOf(seat: number | undefined): AnyViewTurn;
    /** Fetch the game as it stands. */
    abstract open(): Promise<void>;
    /** Make a person's move or resignation. */
    abstract send(request: Request): Promise<void>;

    get bots(): AnyBotSeat[] {
        return [];
    }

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

    /** Return the table after a step as a seat saw it. */
    async seenAt(index: number, seat: number): Promise<AnyState> {
        if (seat === this.ownSeat) return this.stateAt(index);
        const { setup, state, moves, resigned } = this.kept.record as AnyHistoryRequest;
        const bySeat = this.othersSteps.get(this.steps) ?? [];
        this.othersSteps.set(this.steps, bySeat);
        const fields = { setup, state, moves, resigned, seat, states: true };
        bySeat[seat] ??= await allSteps((since) => this.context.api.history({ ...fields, since }));
        return bySeat[seat][index]?.state as AnyState;
    }

    /** Return a seat's view after a step, with its actions. */
    async viewAt(index: number, seat: number): Promise<AnyViewTurn> {
        return this.context.api.actions({ state: await this.seenAt(index, seat), ...this.words });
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

    get isYourTurn(): boolean {
        return standingOf(this.viewOf(this.ownSeat), this.people).yourTurn;
    }

    /** What the mover has left, if the game has a clock. */
    get secondsLeft(): number | undefined {
        return this.deadline && Math.max(0, (this.deadline - Date.now()) / 1000);
    }

    stateAt(index: number): AnyState {
        return this.steps[index]?.state as AnyState;
    }
}

export function resignedIn({ resigned = [] }: AnyState): number[] {
    return resigned.map(({ seat }) => seat);
}

/** @param seats Those of the people at this screen. */
export function standingOf({ to_move: toMove, status, scores, state }: AnyViewTurn, seats: number[]): Standing {
    const yourTurn = toMove !== undefined && seats.includes(toMove) && !resignedIn(state).includes(toMove);
    return { toMove, yourTurn, winners: status === "over" ? scores.winners : undefined };
}

/** A request that fails so stays stored, and is sent once the page gives another key. */
export function isKeyRefused(error: unknown): boolean {
    return error instanceof SkerryError && error.status === 401;
}

/** Fetch every page of a history. */
export async function allSteps(page: (since: number) => Promise<AnyHistory>, since = 0): Promise<AnyHistoryStep[]> {
    const { steps, next } = await page(since);
    return next === undefined ? steps : [...steps, ...(await allSteps(page, next))];
}
