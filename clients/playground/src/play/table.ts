// The screen of a game. It shows one step of the match: the last, or an earlier one while bots' moves are played back
// or somebody steps through the game. What is shown never changes what is stored.
import type { AnyRankedAction, AnyState } from "skerry-client";
import { button, byId, make } from "../common/dom.js";
import { deliberate } from "../common/gestures.js";
import { say } from "../common/language.js";
import { causeOf, confirmed, dialog, dismiss, warn } from "../common/notices.js";
import { scoreCards } from "../common/players.js";
import { Choices } from "./choices.js";
import { Curtain } from "./curtain.js";
import { countRecent, showLog } from "./log.js";
import { type Match, Outdated } from "./match.js";
import { clearPicture, mark, pointAt, showPicture } from "./picture.js";
import { inOrder } from "./tasks.js";

type Status = "choosing" | "curtain" | "stepping" | "waiting" | "busy" | "over";

export class Table {
    choices: Choices | undefined;
    /** The `ply` on the screen. */
    cursor: number;
    private readonly curtain: Curtain;
    /** Whether the cursor moves on by itself. */
    private watching = true;
    private timer = 0;
    private busy = false;
    private closed = false;
    private toldOfUndo = false;
    private hints: AnyRankedAction[] = [];
    /** The view that the picture shows. */
    private drawn: AnyState | undefined;
    private showsSecrets = false;
    /** A count by which a picture that comes late knows that it is not wanted. */
    private refreshes = 0;
    /** These stay in place from step to step, or a click that spanned two steps would be lost. */
    private readonly toggle = button(say.pause, () => this.seek(this.cursor, !this.watching));
    private readonly skip = button(say.toNow, () => this.seek(this.match.ply), "primary");

    constructor(
        readonly match: Match,
        private readonly onOutdated: () => void,
    ) {
        this.curtain = new Curtain(match);
        this.cursor = match.ply;
        this.coverUp();
        if (match.botToMove) this.move(() => match.advance());
        else void this.refresh();
    }

    close(): void {
        this.closed = true;
        this.withdraw();
    }

    /** Show the game as it stood at a `ply`. */
    seek(ply: number, watching = false): void {
        this.cursor = Math.max(0, Math.min(ply, this.match.ply));
        this.watching = watching || this.cursor === this.match.ply;
        void this.refresh();
    }

    hint(): void {
        if (this.choices) this.run(async () => void (this.hints = await this.match.hints()));
    }

    async undo(): Promise<void> {
        const { match } = this;
        const ply = match.undoTo;
        if (this.busy || ply === undefined) return;
        if (ply < match.record.revealedAt) {
            if (match.loner === undefined) return warn("trouble", say.undoUnfair);
            this.toldOfUndo ||= await confirmed(say.undoAsk, say.undoWarning, say.undoAnyway);
            if (!this.toldOfUndo) return;
        }
        this.move(() => match.goBack(ply));
    }

    async resign(): Promise<void> {
        const { match } = this;
        const people = match.people();
        const answers = people.map((seat) => say.resigns(this.nameOf(seat)));
        const seat = people[(await dialog(say.resignAsk, [say.resignWarning], answers)) ?? -1];
        if (seat !== undefined) this.move(() => match.resign(seat));
    }

    /** Change the game and show that at once. The bots then play until a person must choose. */
    private move(change: () => Promise<void>): void {
        const { match } = this;
        let done = false; // so that "Try again" never plays it twice
        this.run(async () => {
            if (!done) {
                const before = match.ply;
                await change();
                done = true;
                [this.cursor, this.watching, this.hints] = [Math.min(before + 1, match.ply), true, []];
                this.curtain.moved();
            }
            while (match.botToMove && !this.closed) {
                if (!this.timer) void this.refresh();
                await match.advance();
            }
        });
    }

    /** Do some work with the server, during which no other can be asked for. If it fails, the game goes on as it was. */
    private run(work: () => Promise<void>): void {
        if (this.busy || this.closed) return;
        this.busy = true;
        dismiss("trouble");
        this.withdraw();
        inOrder(work)
            .catch((error) => {
                if (this.closed) return;
                if (error instanceof Outdated) this.onOutdated();
                else warn("trouble", causeOf(error), { [say.tryAgain]: () => this.run(work) });
            })
            .finally(() => {
                this.busy = false;
                if (this.timer) this.enableTools();
                else void this.refresh();
            });
    }

    private withdraw(): void {
        clearTimeout(this.timer);
        this.timer = 0;
        this.refreshes++;
        this.choices?.withdraw();
        this.choices = undefined;
        byId("table").dataset.status = "busy";
        this.enableTools();
    }

    private async refresh(): Promise<void> {
        if (this.closed) return;
        this.withdraw();
        const { match, refreshes } = this;
        const pace = Number(byId<HTMLSelectElement>("pace").value);
        if (this.watching && !pace) this.cursor = match.ply;
        const isNow = this.cursor === match.ply;
        const seat = isNow ? this.curtain.seatOnScreen : match.loner;
        const view = (isNow ? match.viewOf(seat) : match.steps[this.cursor])?.state as AnyState;
        if (this.showsSecrets && this.drawn?.view?.seat !== seat) this.coverUp();
        const picture =
            view === this.drawn ? undefined : await match.picture(view).catch((error) => this.undrawn(error));
        if (refreshes !== this.refreshes) return;
        if (picture) {
            showPicture(picture, seat ?? match.turn.to_move ?? 0);
            [this.drawn, this.showsSecrets] = [view, isNow && this.curtain.looking !== undefined];
        }
        if (view !== this.drawn) this.coverUp();
        this.report(isNow ? (seat ?? match.turn.to_move) : undefined);
        if (isNow) this.askNow(seat);
        else this.askStepping(pace);
        this.enableTools();
    }

    /** Take a view off the screen without waiting for the server. */
    private coverUp(): void {
        [this.drawn, this.showsSecrets] = [undefined, false];
        clearPicture();
        this.ask("busy", "");
    }

    private undrawn(error: unknown): undefined {
        if (this.closed) return;
        this.watching = false;
        warn("trouble", causeOf(error), { [say.tryAgain]: () => this.seek(this.cursor, true) });
    }

    /** The log and the timeline. What the others did since a seat's last move is stressed, or else the last step. */
    private report(seat: number | undefined): void {
        const steps = this.match.steps.slice(0, this.cursor + 1);
        const since = seat === undefined ? this.cursor : steps.map((step) => step.seat).lastIndexOf(seat) + 1;
        showLog(steps, since);
        countRecent(seat !== undefined && since > 0);
        mark(
            "changed",
            steps.slice(since).flatMap(({ events }) => events.map((event) => event.part)),
        );
        Object.assign(byId("timeline"), { max: this.match.ply, value: this.cursor });
    }

    private askStepping(pace: number): void {
        const { match, cursor, watching } = this;
        this.toggle.textContent = watching ? say.pause : say.watch;
        this.ask("stepping", say.moveOf(cursor, match.ply), [], [this.toggle, this.skip]);
        const lines = match.steps[cursor]?.events.filter((event) => event.text).length ?? 0;
        if (watching) this.timer = setTimeout(() => this.seek(cursor + 1, true), pace * Math.min(lines, 4));
    }

    private askNow(seat: number | undefined): void {
        const { match } = this;
        const { prompt = "", labels = [], actions, status, scores, to_move: mover } = match.viewOf(seat);
        if (status === "over") {
            const again = button(
                say.playAgain,
                deliberate(() => (location.hash = "new")),
                "primary",
            );
            this.ask("over", prompt, scoreCards(scores, match.words.names), [again]);
        } else if (this.busy || mover === undefined || match.botToMove) {
            const goOn = button(say.goOn, () => this.move(() => match.advance()), "primary");
            this.ask("waiting", prompt, [], this.busy || mover === undefined ? [] : [goOn]);
        } else if (seat === undefined) {
            const notice = make("p", {}, say.curtain(this.nameOf(mover)));
            this.ask("curtain", prompt, [notice, ...this.peeks(mover)], [this.liftButton(mover, "primary")]);
        } else if (seat !== mover) {
            this.ask("curtain", prompt, [], [this.dropButton()]);
        } else {
            this.ask("choosing", prompt);
            this.choices = new Choices(labels, this.hints, (index) => this.move(() => match.advance(actions[index])));
            byId("choices").prepend(...this.peeks(mover));
            byId("buttons").append(
                this.curtain.looking === undefined ? "" : this.dropButton(),
                this.choices.playButton,
            );
        }
    }

    /** For each person but the mover who has a secret that they have not looked at, a way to do so. */
    private peeks(mover: number): HTMLElement[] {
        const seats = this.curtain.withNews.filter((seat) => seat !== mover);
        return seats.map((seat) =>
            make("p", { className: "peek" }, say.learnt(this.nameOf(seat)), this.liftButton(seat)),
        );
    }

    private liftButton(seat: number, className = ""): HTMLElement {
        const lift = () => {
            this.curtain.lift(seat);
            void this.refresh();
        };
        return button(say.showView(this.nameOf(seat)), deliberate(lift), className);
    }

    private dropButton(): HTMLElement {
        return button(say.hideView, () => {
            this.curtain.drop();
            void this.refresh();
        });
    }

    private ask(status: Status, prompt: string, body: HTMLElement[] = [], buttons: HTMLElement[] = []): void {
        pointAt(undefined);
        byId("table").dataset.status = byId("ask").dataset.status = status;
        byId("prompt").textContent = prompt;
        byId("choices").replaceChildren(...body);
        byId("explanation").replaceChildren();
        if (!buttons[0]?.isConnected) byId("buttons").replaceChildren(...buttons);
    }

    private enableTools(): void {
        const { match } = this;
        const { undoTo } = match;
        const unfair = undoTo !== undefined && undoTo < match.record.revealedAt && match.loner === undefined;
        byId("undo").setAttribute("aria-disabled", `${this.busy || undoTo === undefined || unfair}`);
        byId<HTMLButtonElement>("hint").disabled = !this.choices;
        byId<HTMLButtonElement>("resign").disabled =
            this.busy || match.turn.status === "over" || !match.people().length;
    }

    private nameOf(seat: number): string {
        return this.match.words.names[seat] ?? "";
    }
}
