// A sealed game. This device holds a ticket, and polls for what the others do.
import { type AnyHistoryStep, type AnySealedTurn, type AnyViewTurn, RefusedError } from "skerry-client";
import type { ChangeDetail } from "../api.js";
import { randomHex, sameJson } from "../common/dom.js";
import { allSteps, type Context, Game, resignedIn } from "./game.js";
import type { Request, SavedSealed } from "./saved.js";

const POLL_MS = 1_500;
const HIDDEN_POLL_MS = 15_000;

export class SealedGame extends Game {
    turn!: AnySealedTurn;
    /** When the mover's time runs out, by `Date.now`. */
    deadline: number | undefined;
    /** The last call that fetches a turn. Each waits for the one before, so that an old answer never follows a new one. */
    private queue: Promise<unknown> = Promise.resolve();

    constructor(
        context: Context,
        private saved: SavedSealed,
    ) {
        super(context);
    }

    get names(): string[] {
        return this.namesIn(this.turn);
    }

    get ownSeat(): number | undefined {
        return this.turn.match.seat;
    }

    get people(): number[] {
        const seat = this.ownSeat;
        return seat === undefined || this.isInLobby || resignedIn(this.turn.state).includes(seat) ? [] : [seat];
    }

    get detail(): ChangeDetail {
        const { ticket, record, ...view } = this.turn;
        return { view, ticket, ...(record && { record: { ...record, names: this.names } }) };
    }

    /** Whether a seat is still free. */
    get isInLobby(): boolean {
        return this.turn.match.seats.some((seat) => seat.free);
    }

    viewOf(): AnyViewTurn {
        return this.turn;
    }

    /** A game that is over hides nothing: its record gives the other people's views, unless it lacks the seed. */
    override mayHint(seat: number): boolean {
        const { record, match } = this.turn;
        return this.isOver && !match.seats[seat]?.bot && (seat === this.ownSeat || !!record?.setup.seed);
    }

    override async viewAt(index: number, seat: number): Promise<AnyViewTurn> {
        const { record } = this.turn;
        if (seat === this.ownSeat || !record) return super.viewAt(index, seat);
        const resigned = (record.resigned ?? []).filter(({ ply }) => ply < index);
        const played = { setup: record.setup, moves: record.moves.slice(0, index - resigned.length), resigned };
        return (await this.context.api.replay({ ...played, views: true, ...this.words })).views?.[seat] as AnyViewTurn;
    }

    /** A join or a move that was never answered is sent again first. If it is refused, the game has moved on. */
    async open(): Promise<void> {
        const { ticket, invitation, claim, name, pending } = this.saved;
        const unanswered = pending ? this.send(pending) : claim && ticket === invitation ? this.join(name) : undefined;
        await unanswered?.catch((error) => {
            if (!(error instanceof RefusedError)) throw error;
        });
        if (!this.turn) await this.refresh();
    }

    /** Take the lowest free seat. The claim is stored first, so that a lost answer does not lose the seat. */
    async join(name: string | undefined): Promise<void> {
        const claim = this.saved.claim ?? randomHex();
        this.save({ claim, name });
        try {
            await this.update((fields) => this.context.api.sealed.join({ ...fields, claim, name }));
        } catch (error) {
            if (error instanceof RefusedError) this.save({ claim: undefined });
            throw error;
        }
    }

    async send(request: Request): Promise<void> {
        const { api, signal } = this.context;
        const { ticket } = this.saved; // that of the view in which the move was chosen, whatever a poll brings meanwhile
        this.save({ pending: request });
        try {
            await this.update((fields) =>
                "action" in request ? api.sealed.play({ ...fields, ticket, ...request }) : api.sealed.resign(fields),
            );
        } finally {
            if (!signal.aborted && this.saved.pending) this.save({ pending: undefined });
        }
    }

    /** Poll until the game is over or the table is done with it. An error is reported once, and polling goes on. */
    async watch(report: (error: unknown) => void, recovered: () => void): Promise<void> {
        const { api, signal } = this.context;
        for (let failing = false; !signal.aborted && !this.isOver;) {
            await pause(failing || !this.turn.more ? (document.hidden ? HIDDEN_POLL_MS : POLL_MS) : 0);
            try {
                const isDue = this.turn.more || Date.now() > (this.deadline ?? Infinity);
                const { id } = this.turn.match;
                if (isDue || (await api.sealed.version({ id })).version !== this.turn.match.version)
                    await this.refresh();
                if (failing) recovered();
                failing = false;
            } catch (error) {
                if (!failing) report(error);
                failing = true;
            }
        }
    }

    private refresh(): Promise<void> {
        return this.update((fields) => this.context.api.sealed.view(fields));
    }

    /** Make a call that answers a SealedTurn, and take the game from it. */
    private update(call: (fields: { ticket: string; language: string }) => Promise<AnySealedTurn>): Promise<void> {
        const done = this.queue.then(async () => {
            const turn = await call({ ticket: this.saved.ticket, language: this.context.say.tag });
            const { seconds_left: seconds, version, seat } = turn.match;
            this.deadline = seconds === undefined ? undefined : Date.now() + 1000 * seconds;
            const isSame =
                version === this.turn?.match.version && seat === this.ownSeat && sameJson(turn.state, this.turn.state);
            if (isSame) return void (this.turn.more = turn.more);
            const steps = await this.stepsTo(turn);
            // A spectator keeps the invitation, which is all that joining needs.
            const ticket = seat === undefined ? this.saved.invitation : turn.ticket;
            this.save({ ticket, names: this.namesIn(turn), pending: undefined });
            [this.turn, this.steps] = [turn, steps];
            this.onChange();
        });
        this.queue = done.catch(() => {});
        return done;
    }

    /** Fetch the steps that are new. If the seats have changed, or a restored game has gone another way, fetch them all. */
    private async stepsTo({ ticket, state, match }: AnySealedTurn): Promise<AnyHistoryStep[]> {
        const fields = { ticket, states: true, language: this.context.say.tag };
        const from = async (first: number) => {
            const steps = await allSteps((since) => this.context.api.sealed.history({ ...fields, since }), first);
            return steps.filter(({ ply }) => ply <= state.ply);
        };
        if (!this.turn || !sameJson([match.seat, match.seats], [this.ownSeat, this.turn.match.seats])) return from(0);
        const [known, ...added] = await from(this.last);
        return sameJson(known, this.steps[this.last]) ? [...this.steps, ...added] : from(0);
    }

    private namesIn({ match }: AnySealedTurn): string[] {
        return match.seats.map(({ seat, name }) => name?.trim() || this.context.say.player(seat + 1));
    }

    private save(changes: Partial<SavedSealed>): void {
        const saved = { ...this.saved, ...changes };
        this.context.signal.throwIfAborted();
        this.context.memory.write(saved);
        this.saved = saved;
    }
}

/** Wait for so long, or until the tab is shown or hidden. */
function pause(ms: number): Promise<void> {
    return new Promise((resolve) => {
        const end = () => {
            clearTimeout(timer);
            document.removeEventListener("visibilitychange", end);
            resolve();
        };
        const timer = setTimeout(end, ms);
        document.addEventListener("visibilitychange", end);
    });
}
