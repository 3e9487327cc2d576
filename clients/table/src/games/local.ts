// A game on this device. It holds the full state as a backend would, and the screen gets only views.
import type { AnyHistoryRequest, AnyHistoryStep, AnyTurn, AnyViewTurn } from "skerry-client";
import type { ChangeDetail } from "../api.js";
import { TableError } from "../common/errors.js";
import { nameOf } from "../common/players.js";
import { allSteps, type Context, Game, isKeyRefused, resignedIn, standingOf } from "./game.js";
import type { Request, SavedLocal } from "./saved.js";

export class LocalGame extends Game {
    private turn!: AnyTurn;

    constructor(
        context: Context,
        private saved: SavedLocal,
    ) {
        super(context);
        if (context.names.length) this.saved = { ...saved, names: context.names };
    }

    get names(): string[] {
        const { seats, names, setup } = this.saved;
        const length = this.turn?.scores.totals.length ?? setup?.players ?? (seats.length || names.length);
        return Array.from({ length }, (_, seat) => nameOf(names[seat], seats[seat], seat, this.context.say));
    }

    get ownSeat(): number | undefined {
        return this.humans.length === 1 ? this.humans[0] : undefined;
    }

    get people(): number[] {
        return this.humans.filter((seat) => !resignedIn(this.turn.state).includes(seat));
    }

    get kept(): Pick<ChangeDetail, "view" | "record"> {
        const { game, setup, state, moves, resigned } = this.saved;
        const record = { game, ...(setup ? { setup } : { state }), moves, resigned, names: this.names };
        return { view: this.viewOf(this.ownSeat), record };
    }

    override get bots() {
        return this.saved.seats.flatMap((bot, seat) => (bot === "human" ? [] : [{ seat, bot }]));
    }

    override get isBehind(): boolean {
        return !!this.saved.pending || this.playsByItself;
    }

    /** The indexes of the steps at which a person moved or resigned, the last first. */
    get undoable(): number[] {
        const isPerson = (seat: number, index: number) =>
            this.humans.includes(seat) && !resignedIn(this.stateAt(index)).includes(seat);
        return [...this.steps.keys()].filter((index) => isPerson(this.steps[index + 1]?.seat ?? -1, index)).reverse();
    }

    /** The views come seat by seat, and then a spectator's. */
    viewOf(seat: number | undefined): AnyViewTurn {
        return this.turn.views?.at(seat ?? -1) as AnyViewTurn;
    }

    override mayHint(seat: number): boolean {
        return !this.saved.seats.length || this.humans.includes(seat);
    }

    async open(): Promise<void> {
        const { setup, state, moves, resigned, seats } = this.saved;
        this.turn = await this.replay({ moves, resigned });
        const players = this.turn.scores.totals.length;
        if (seats.length && seats.length !== players)
            throw new TableError("bad_attribute", this.context.say.seatCount(players));
        this.steps = await this.history({ setup, state, moves, resigned });
        this.save({ standing: standingOf(this.viewOf(undefined), this.humans) });
    }

    async send(request: Request): Promise<void> {
        const { api } = this.context;
        const fields = { state: this.turn.state, views: true, ...this.words };
        this.save({ pending: request });
        try {
            await this.extend(
                "resign" in request ? api.resign({ ...fields, seat: request.resign }) : this.advance(request),
            );
        } catch (error) {
            if (!this.context.signal.aborted && !isKeyRefused(error)) this.save({ pending: undefined });
            throw error;
        }
        await this.catchUp();
    }

    override async catchUp(): Promise<void> {
        if (this.saved.pending) return this.send(this.saved.pending);
        while (this.playsByItself) await this.extend(this.advance({}));
    }

    /** Return the step to which Undo goes back. It passes over the moves that were played for a person. */
    async undoTo(): Promise<number | undefined> {
        for (const index of this.undoable) {
            if (!this.playsForced || !this.steps[index + 1]?.action) return index;
            if ((await this.replay(this.upTo(index))).actions.length > 1) return index;
        }
        return undefined;
    }

    /** Return the first move after a step that drew chance or showed a secret, which makes going back there unfair. */
    async revealingAfter(index: number): Promise<AnyHistoryStep | undefined> {
        for (let later = index + 1; later <= this.last; later++) {
            const isMove = !this.saved.resigned.some(({ ply }) => ply === this.steps[later - 1]?.ply);
            if (isMove && (await this.replay(this.upTo(later))).reveals) return this.steps[later];
        }
        return undefined;
    }

    async goBack(index: number): Promise<void> {
        const record = this.upTo(index);
        this.commit(await this.replay(record), this.steps.slice(0, index + 1), record);
    }

    private get humans(): number[] {
        return this.saved.seats.flatMap((player, seat) => (player === "human" ? [seat] : []));
    }

    private get playsForced(): boolean {
        return this.context.playsForced || !!this.saved.playsForced;
    }

    /** Whether the next move is a bot's, or a person's only one that is played for them. */
    private get playsByItself(): boolean {
        const { to_move: mover, actions } = this.turn;
        if (!this.saved.seats.length || mover === undefined) return false;
        return !this.people.includes(mover) || (this.playsForced && actions.length === 1);
    }

    /** Return the moves and resignations that lead to a step. */
    private upTo(index: number): Pick<SavedLocal, "moves" | "resigned"> {
        const [first, { ply }] = [this.stateAt(0).ply, this.stateAt(index)];
        const resigned = this.saved.resigned.filter((resignation) => resignation.ply >= first && resignation.ply < ply);
        return { moves: this.saved.moves.slice(0, index - resigned.length), resigned };
    }

    private replay(record: Pick<SavedLocal, "moves" | "resigned">): Promise<AnyTurn> {
        const { setup, state } = this.saved;
        return this.context.api.replay({ setup, state, ...record, views: true, ...this.words });
    }

    private advance(move: object): Promise<AnyTurn> {
        const others = { bots: this.bots, seed: this.saved.botSeed || undefined, forced: this.playsForced };
        return this.context.api.advance({ state: this.turn.state, ...move, ...others, views: true, ...this.words });
    }

    /** Add what a call played to the game. */
    private async extend(call: Promise<AnyTurn>): Promise<void> {
        const { state } = this.turn;
        const turn = await call;
        const [{ moves = [] }, { resigned = [] }] = [turn, turn.state];
        const steps = await this.history({ state, moves, resigned }, state.ply + 1);
        this.commit(turn, [...this.steps, ...steps], { moves: [...this.saved.moves, ...moves], resigned });
    }

    private history(record: AnyHistoryRequest, from = 0): Promise<AnyHistoryStep[]> {
        const fields = { ...record, seat: this.ownSeat, states: true, ...this.words };
        return allSteps((since) => this.context.api.history({ ...fields, since }), from);
    }

    /** The game changes here alone and all at once, so a call that fails leaves it as it was. */
    private commit(turn: AnyTurn, steps: AnyHistoryStep[], changes: Partial<SavedLocal>): void {
        const standing = standingOf(turn.views?.at(-1) as AnyViewTurn, this.humans);
        this.save({ ...changes, standing, pending: undefined });
        [this.turn, this.steps] = [turn, steps];
        this.onChange();
    }

    private save(changes: Partial<SavedLocal>): void {
        const saved = { ...this.saved, ...changes };
        this.context.signal.throwIfAborted();
        this.context.memory.write(saved);
        this.saved = saved;
    }
}
