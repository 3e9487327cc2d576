// A game in progress. It holds the full state as a backend would, and gives the screen and the bots only views.
import { offerChoices, recommend, showInstead, withdrawChoices } from "./choices.js";
import { curl } from "./connection.js";
import { byId, make } from "./dom.js";
import type { Game, Tagged, Turn } from "./game.js";
import { mark, showPicture } from "./picture.js";
import { type GameRecord, type Move, PLAYERS, replayBody } from "./record.js";
import { scoreTable, showLog, withSeats } from "./report.js";
import { keep } from "./storage.js";
import { causeOf, clearTrouble, showTrouble } from "./trouble.js";
import { whoWins } from "./words.js";

export class Match {
    /** Counts what has been set going. Whatever was waiting under an earlier count is dropped. */
    private step = 0;
    /** Among several humans, the one who said that only they are looking. */
    private alone: number | undefined;
    /** The parts that changed since a human last moved. */
    private fresh: string[] = [];
    private forgetful = false;

    private constructor(
        readonly game: Game,
        readonly record: GameRecord,
        private turn: Turn,
        private route: "new" | "replay" | "apply",
    ) {}

    static async start(game: Game, blank: Omit<GameRecord, "opening" | "moves">): Promise<Match> {
        const turn = await game.routes.new({ ...blank.setup, views: true });
        return new Match(game, { ...blank, opening: told(game, turn), moves: [] }, turn, "new");
    }

    static async resume(game: Game, record: GameRecord): Promise<Match> {
        return new Match(game, record, await game.routes.replay({ ...replayBody(record), views: true }), "replay");
    }

    /** Draw the game as it stands, and go on with it. */
    show(): void {
        this.run(async (current) => {
            const seat = this.seatOnScreen();
            const svg = await this.game.routes.render({ state: this.viewOf(seat).state });
            if (!current()) return;
            showPicture(svg, seat);
            mark("fresh", this.fresh);
            this.report();
            this.ask(seat);
            await this.moveBot(current);
        });
    }

    /** The game has left the screen. */
    stop(): void {
        this.step++;
        this.alone = undefined;
        withdrawChoices();
    }

    /** Take back the last move of a human, and the bots' moves since. */
    undo(): void {
        if (this.lastHumanMove() < 0) return;
        const kept = this.record.moves.slice(0, this.lastHumanMove());
        this.run(async (current) => {
            const turn = await this.game.routes.replay({ ...replayBody({ ...this.record, moves: kept }), views: true });
            if (!current()) return;
            this.fresh = [];
            this.advance(turn, kept, "replay");
        });
    }

    async hint(): Promise<void> {
        if (byId<HTMLButtonElement>("hint").disabled) return;
        const step = this.step;
        try {
            const action = await this.suggestion("greedy");
            if (step === this.step) recommend(action);
        } catch (error) {
            showTrouble(causeOf(error));
        }
    }

    save(): void {
        if (keep("game", JSON.stringify(this.record)) || this.forgetful) return;
        this.forgetful = true;
        showTrouble("This browser will not store the game, so a reload would lose it. Save keeps a copy.");
    }

    private run(work: (current: () => boolean) => Promise<void>): void {
        const step = ++this.step;
        const current = () => step === this.step;
        const again = () => {
            clearTrouble();
            this.show();
        };
        withdrawChoices();
        byId<HTMLButtonElement>("hint").disabled = true;
        byId("table").dataset.status = "waiting";
        work(current).catch((error) => current() && showTrouble(causeOf(error), { label: "Try again", act: again }));
    }

    private play(action: Tagged, seat: number): void {
        this.run(async (current) => {
            const turn = await this.game.routes.apply({ state: this.turn.state, action, seat, views: true });
            if (!current()) return;
            const changed = turn.events.flatMap((event) => this.game.changed(event) ?? []);
            const watched = this.record.seats[seat] !== "human" && this.humans().length > 0;
            this.fresh = watched ? [...this.fresh, ...changed] : changed;
            this.advance(turn, [...this.record.moves, { action, seat, told: told(this.game, turn) }], "apply");
        });
    }

    private advance(turn: Turn, moves: Move[], route: "replay" | "apply"): void {
        if (turn.to_move !== this.turn.to_move) this.alone = undefined;
        [this.turn, this.record.moves, this.route] = [turn, moves, route];
        this.save();
        this.show();
    }

    /** A bot waits a little longer after a move that takes longer to read. */
    private async moveBot(current: () => boolean): Promise<void> {
        const seat = this.turn.to_move;
        const player = seat === undefined ? undefined : this.record.seats[seat];
        const pace = Number(byId<HTMLSelectElement>("pace").value);
        if (seat === undefined || !player || player === "human" || Number.isNaN(pace)) return;
        const lines = Math.min(this.record.moves.at(-1)?.told.length ?? 1, 4);
        const pause = pace && new Promise((resolve) => setTimeout(resolve, pace * Math.max(lines, 1)));
        const [action] = await Promise.all([this.suggestion(player), pause]);
        if (current()) this.play(action, seat);
    }

    private async suggestion(bot: "greedy" | "random"): Promise<Tagged> {
        const { state } = this.viewOf(this.turn.to_move);
        return (await this.game.routes.suggest({ state, bot, seed: this.record.botSeed })).action;
    }

    private humans(): number[] {
        return this.record.seats.flatMap((player, seat) => (player === "human" ? [seat] : []));
    }

    private lastHumanMove(): number {
        return this.record.moves.map((move) => this.record.seats[move.seat]).lastIndexOf("human");
    }

    /** The views come seat by seat, and then a spectator's. */
    private viewOf(seat: number | undefined): Turn {
        return this.turn.views?.at(seat ?? -1) as Turn;
    }

    /** A lone human always sees their own view. Several see a spectator's, but for a mover who is safe to show. */
    private seatOnScreen(): number | undefined {
        const humans = this.humans();
        const mover = this.turn.to_move;
        if (humans.length === 1) return humans[0];
        if (mover === undefined || !humans.includes(mover)) return undefined;
        const known = Object.values(this.viewOf(mover).state.view ?? {});
        return this.alone === mover || !known.some((list) => Array.isArray(list) && list.length) ? mover : undefined;
    }

    private report(): void {
        const shared = this.humans().length > 1 && this.turn.status !== "over";
        showLog(this.record);
        byId("scores").replaceChildren(scoreTable(this.turn.scores, this.record));
        byId("curl").textContent = curl(this.record.game, shared ? "render" : this.route);
        byId("curl-note").textContent = shared
            ? "This drew the picture. A move's request holds every seat's secrets, so a shared screen doesn't show it."
            : "This brought the game to where it stands. Paste it into a terminal.";
        byId<HTMLButtonElement>("undo").disabled = this.lastHumanMove() < 0;
    }

    private ask(seatOnScreen: number | undefined): void {
        const { to_move: seat, scores } = this.turn;
        const player = seat === undefined ? undefined : this.record.seats[seat];
        if (seat === undefined || !player) {
            this.say("over", whoWins(scores.winners), "The game is over.");
            const again = make("button", { className: "primary", onclick: () => byId("leave").click() }, "Play again");
            showInstead(scoreTable(scores, this.record), again);
        } else if (player !== "human") {
            const doing = byId<HTMLSelectElement>("pace").value === "paused" ? "paused" : "playing";
            this.say("bot", `Seat ${seat} to move`, `The ${PLAYERS[player].toLowerCase()} is ${doing}.`);
            showInstead();
        } else if (seat !== seatOnScreen) {
            this.say("curtain", `Seat ${seat} to move`, "This seat knows a secret. Everyone else, look away.");
            const onclick = ({ detail: clicks }: MouseEvent) => {
                if (clicks > 1) return; // the end of the last player's double click
                this.alone = seat;
                this.show();
            };
            showInstead(make("button", { className: "primary", onclick }, `Show seat ${seat}’s view`));
        } else {
            const { state, actions } = this.viewOf(seat);
            this.say("choosing", `Your move, seat ${seat}`, this.game.asked(state));
            byId<HTMLButtonElement>("hint").disabled = false;
            const choices = actions.map((action) => ({ action, ...this.game.offer(action, state) }));
            offerChoices(choices, (action) => this.play(action, seat));
        }
    }

    private say(status: string, heading: string, asked: string): void {
        byId("table").dataset.status = status;
        byId("ask").className = `card ${status}`;
        byId("mover").replaceChildren(...withSeats(heading));
        byId("asked").textContent = asked;
    }
}

function told(game: Game, turn: Turn): string[] {
    return turn.events.flatMap((event) => game.tell(event, turn.state) ?? []);
}
