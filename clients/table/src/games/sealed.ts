// A sealed game. This device holds a ticket, and waits on the server for what the others do.
import { type AnyHistoryStep, type AnySealedTurn, type AnyViewTurn, RefusedError } from "skerry-client";
import type { ChangeDetail } from "../api.js";
import { randomHex, sameJson, sleep } from "../common/dom.js";
import { nameOf } from "../common/players.js";
import { allSteps, type Context, Game, isKeyRefused, resignedIn, standingOf } from "./game.js";
import type { Request, SavedSealed } from "./saved.js";

/** The pause after an error that the client does not wait out by itself. */
const AFTER_ERROR_MS = 5_000;

type Call = (fields: { ticket: string; language: string }) => Promise<AnySealedTurn>;

export class SealedGame extends Game {
    turn!: AnySealedTurn;
    /** The last call that fetches a turn. Each waits for the one before, so that an old answer never follows a new one. */
    private queue: Promise<unknown> = Promise.resolve();
    private waiting: AbortController | undefined;

    constructor(
        context: Context,
        private saved: SavedSealed,
    ) {
        super(context);
        context.signal.addEventListener("abort", () => this.waiting?.abort());
    }

    get names(): string[] {
        return this.namesIn(this.turn);
    }

    get ownSeat(): number | undefined {
        return this.turn.match.seat;
    }

    get people(): number[] {
        return peopleIn(this.turn);
    }

    get kept(): Pick<ChangeDetail, "view" | "record" | "ticket"> {
        const { ticket, record, ...view } = this.turn;
        return { view, ticket, ...(record && { record: { ...record, names: this.names } }) };
    }

    override get bots() {
        return this.turn.match.seats.flatMap(({ seat, bot }) => (bot ? [{ seat, bot }] : []));
    }

    /** Whether a seat is still free. */
    get isInLobby(): boolean {
        return isInLobby(this.turn);
    }

    viewOf(): AnyViewTurn {
        return this.turn;
    }

    /** A game that is over hides nothing: its record gives the other people's views, unless it lacks the seed. */
    override mayHint(seat: number): boolean {
        const { record, match } = this.turn;
        return this.isOver && !match.seats[seat]?.bot && (seat === this.ownSeat || !!record?.setup.seed);
    }

    /** A join or a move that was never answered is sent again first. If it is refused, the game has moved on. */
    async open(): Promise<void> {
        const { id, seat, ticket, invitation, claim, name, pending } = this.saved;
        const isJoining = claim && (id ? seat === undefined : ticket === invitation);
        const unanswered = pending ? this.send(pending) : isJoining ? this.join(name) : undefined;
        await unanswered?.catch((error) => {
            if (!(error instanceof RefusedError)) throw error;
        });
        if (!this.turn) await this.update((fields) => this.context.api.sealed.view(fields));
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

    /** In the lobby, a resignation gives the seat back. */
    async send(request: Request & { ticket?: string }): Promise<void> {
        const { api, signal } = this.context;
        const { ticket = this.saved.ticket } = request;
        const call: Call = (fields) =>
            "action" in request ? api.sealed.play({ ...fields, action: request.action }) : api.sealed.resign(fields);
        this.save({ pending: { ...request, ticket } });
        try {
            await this.update(call, ticket);
        } catch (error) {
            if (!signal.aborted && !isKeyRefused(error)) this.save({ pending: undefined });
            throw error;
        }
        this.save({ pending: undefined });
    }

    /** Follow the game until it is over or the table is done with it. An error is reported once, and the waiting goes on. */
    async watch(report: (error: unknown) => void, recovered: () => void): Promise<void> {
        const { api, signal } = this.context;
        for (let isFailing = false; !signal.aborted && !this.isOver; await this.queue) {
            const [known, waiting] = [this.turn, (this.waiting = new AbortController())];
            try {
                const match = { ...known.match, seconds_left: this.secondsLeft };
                const turn: AnySealedTurn = await (isFailing
                    ? api.sealed.view({ ticket: known.ticket, language: known.language })
                    : api.sealed.waitForChange({ ...known, match }, { signal: waiting.signal }));
                await this.update(async () => (this.turn === known ? turn : this.turn), known.ticket);
                if (isFailing) recovered();
                isFailing = false;
            } catch (error) {
                if (error === waiting.signal.reason) continue;
                if (!isFailing) report(error);
                isFailing = true;
                await sleep(AFTER_ERROR_MS);
            }
        }
    }

    /** Make a call that answers a SealedTurn, by default with the newest ticket, and take the game from it. */
    private update(call: Call, given?: string): Promise<void> {
        this.waiting?.abort(); // it would only hear of this call's own change
        const done = this.queue.then(async () => {
            const ticket = given ?? this.saved.ticket;
            const turn = await call({ ticket, language: this.context.say.tag });
            if (turn === this.turn) return;
            const { id, seat, seconds_left: seconds } = turn.match;
            const deadline = seconds === undefined ? undefined : Date.now() + 1000 * seconds;
            const steps = withActions(await this.stepsTo(turn, ticket), turn);
            const hasLeft = this.saved.seat !== undefined && seat === undefined;
            const [names, standing] = [this.namesIn(turn), standingOf(turn, peopleIn(turn))];
            this.save({ ticket: turn.ticket, id, seat, names, standing, ...(hasLeft && { claim: undefined }) });
            [this.turn, this.steps, this.deadline] = [turn, steps, deadline];
            this.onChange();
        });
        this.queue = done.catch(() => {});
        return done;
    }

    /** Fetch the steps that are new. If the seats have changed, or a restored game has gone another way, fetch them all. */
    private async stepsTo(turn: AnySealedTurn, sent: string): Promise<AnyHistoryStep[]> {
        const { ticket, state, match, events = [], scores } = turn;
        const fields = { ticket, states: true, language: this.context.say.tag };
        const from = async (first: number) => {
            const steps = await allSteps((since) => this.context.api.sealed.history({ ...fields, since }), first);
            return steps.filter(({ ply }) => ply <= state.ply);
        };
        const known = this.turn;
        if (!known || !sameJson([match.seat, match.seats], [known.match.seat, known.match.seats])) return from(0);
        const isOneMoveOn = state.ply === known.state.ply + 1 && sameJson(state.resigned, known.state.resigned);
        if (isOneMoveOn && sent === known.ticket && !match.restored)
            return [...this.steps, { ply: state.ply, seat: known.to_move, state, events, totals: scores.totals }];
        const [first, ...added] = await from(this.last);
        return sameJson(first?.state, this.stateAt(this.last)) ? [...this.steps, ...added] : from(0);
    }

    private namesIn({ match }: AnySealedTurn): string[] {
        return match.seats.map(({ seat, name, bot }) => nameOf(name, bot, seat, this.context.say));
    }

    private save(changes: Partial<SavedSealed>): void {
        const saved = { ...this.saved, ...changes };
        this.context.signal.throwIfAborted();
        this.context.memory.write(saved);
        this.saved = saved;
    }
}

function isInLobby({ match }: AnySealedTurn): boolean {
    return match.seats.some((seat) => seat.free);
}

function peopleIn(turn: AnySealedTurn): number[] {
    const { seat } = turn.match;
    return seat === undefined || isInLobby(turn) || resignedIn(turn.state).includes(seat) ? [] : [seat];
}

/** A step that was taken from a turn lacks its action. Hints need it once the game is over, and the record then has it. */
function withActions(steps: AnyHistoryStep[], { record }: AnySealedTurn): AnyHistoryStep[] {
    if (!record) return steps;
    const moves = [...record.moves];
    const isMove = (step: AnyHistoryStep) => step.ply && !record.resigned?.some(({ ply }) => ply + 1 === step.ply);
    return steps.map((step) => (isMove(step) ? { ...step, action: moves.shift()?.action } : step));
}
