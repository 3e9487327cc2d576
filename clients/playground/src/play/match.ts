// A game in progress, and every call that moves it. It holds the full state as a backend would, and the screen gets
// only views. Nothing here touches the page.
import type {
    AnyAction,
    AnyHistoryRequest,
    AnyHistoryStep,
    AnyRankedAction,
    AnyRoutes,
    AnyState,
    AnyTurn,
    AnyViewTurn,
} from "skerry-client";
import { skerry } from "../common/connection.js";
import { language } from "../common/language.js";
import { recall } from "../common/storage.js";
import { type GameRecord, namesOf, store } from "./record.js";

/** Another tab has played on in the same game. */
export class Outdated extends Error {}

export class Match {
    turn!: AnyTurn;
    /** By `ply`: what happened, and the table after it, as the only person sees it or else a spectator. */
    steps: AnyHistoryStep[] = [];
    private readonly api: AnyRoutes;
    private stored: string | undefined;

    private constructor(
        readonly id: string,
        public record: GameRecord,
    ) {
        this.api = skerry.game(record.game);
        this.stored = recall(id);
    }

    static async open(id: string, record: GameRecord): Promise<Match> {
        const match = new Match(id, record);
        const { setup, moves, resigned } = record;
        match.turn = await match.api.replay({ setup, moves, resigned, views: true, ...match.words });
        match.steps = await match.history({ setup, moves, resigned });
        return match;
    }

    /** The fields that ask for words. */
    get words() {
        return { language, names: namesOf(this.record) };
    }

    get ply(): number {
        return this.turn.state.ply;
    }

    /** The seat of the only person at the table, if all the others are bots. */
    get loner(): number | undefined {
        const humans = [...this.record.seats.keys()].filter((seat) => this.record.seats[seat] === "human");
        return humans.length === 1 ? humans[0] : undefined;
    }

    /** The seats that people play. A seat that has resigned is a stand-in's. */
    people(state = this.turn.state): number[] {
        const gone = state.resigned?.map(({ seat }) => seat) ?? [];
        return this.record.seats.flatMap((player, seat) => (player === "human" && !gone.includes(seat) ? [seat] : []));
    }

    get botToMove(): boolean {
        return this.turn.to_move !== undefined && !this.people().includes(this.turn.to_move);
    }

    /** The `ply` at which a person last moved, to which Undo goes back. */
    get undoTo(): number | undefined {
        const byPerson = this.steps
            .slice(1)
            .map(({ seat = -1 }, ply) => this.people(this.steps[ply]?.state).includes(seat));
        return byPerson.includes(true) ? byPerson.lastIndexOf(true) : undefined;
    }

    /** The views come seat by seat, and then a spectator's. */
    viewOf(seat: number | undefined): AnyViewTurn {
        return this.turn.views?.at(seat ?? -1) as AnyViewTurn;
    }

    /** What a seat knows and a spectator does not, as text that changes when it does. Empty if there is nothing. */
    secretsOf(seat: number): string {
        const known = (viewer?: number) => {
            const { seat, spectator, ...secrets } = this.viewOf(viewer).state.view ?? {};
            return JSON.stringify(secrets);
        };
        return known(seat) === known() ? "" : known(seat);
    }

    /** Play a person's action, if there is one, and then for the bots. They may need more calls to finish. */
    async advance(action?: AnyAction): Promise<void> {
        const { seats, botSeed } = this.record;
        const bots = seats.flatMap((bot, seat) => (bot === "human" ? [] : [{ seat, bot }]));
        const seed = botSeed || undefined;
        await this.goOn(
            await this.api.advance({ state: this.turn.state, action, bots, seed, views: true, ...this.words }),
        );
    }

    async resign(seat: number): Promise<void> {
        await this.goOn(await this.api.resign({ state: this.turn.state, seat, views: true, ...this.words }));
    }

    async goBack(ply: number): Promise<void> {
        const { setup } = this.record;
        const resigned = this.record.resigned.filter((resignation) => resignation.ply < ply);
        const moves = this.record.moves.slice(0, ply - resigned.length);
        const turn = await this.api.replay({ setup, moves, resigned, views: true, ...this.words });
        const revealedAt = Math.min(this.record.revealedAt, ply);
        this.commit(turn, this.steps.slice(0, ply + 1), { moves, resigned, revealedAt });
    }

    /** The mover's best actions, judged from their view alone. */
    async hints(): Promise<AnyRankedAction[]> {
        const { state } = this.viewOf(this.turn.to_move);
        return (await this.api.suggest({ state, bot: "strong", top: 3 })).ranked ?? [];
    }

    picture(state: AnyState): Promise<string> {
        return this.api.render({ state, ...this.words });
    }

    private async goOn(turn: AnyTurn): Promise<void> {
        const { moves = [], state: after } = turn;
        const { resigned = [] } = after;
        const steps = await this.history({ state: this.turn.state, moves, resigned, since: this.ply + 1 });
        const revealedAt = turn.reveals ? after.ply : this.record.revealedAt;
        this.commit(turn, [...this.steps, ...steps], { moves: [...this.record.moves, ...moves], resigned, revealedAt });
    }

    private async history(request: AnyHistoryRequest): Promise<AnyHistoryStep[]> {
        const { steps, next } = await this.api.history({ ...request, seat: this.loner, states: true, ...this.words });
        return next === undefined ? steps : [...steps, ...(await this.history({ ...request, since: next }))];
    }

    /** The game changes here alone and all at once, so a call that fails leaves it as it was. */
    private commit(turn: AnyTurn, steps: AnyHistoryStep[], changes: Partial<GameRecord>): void {
        if ((recall(this.id) ?? this.stored) !== this.stored) throw new Outdated();
        [this.turn, this.steps, this.record] = [turn, steps, { ...this.record, ...changes }];
        this.stored = recall(store(this.record, this.id));
    }
}
