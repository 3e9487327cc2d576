// One open game on the screen: which step is shown and to whom, its playback, and the player's input.
import type { AnyGame, AnyRoutes, AnyState, AnyViewTurn } from "skerry-client";
import type { Dialogs } from "../common/dialogs.js";
import { parseSvg } from "../common/dom.js";
import type { Texts } from "../common/language.js";
import type { Notices } from "../common/notices.js";
import { distinct } from "../common/players.js";
import type { Point } from "../common/gestures.js";
import type { Game } from "../games/game.js";
import type { Request } from "../games/saved.js";
import { Curtain, secretsIn } from "./curtain.js";
import type { Hint } from "./hints.js";
import { CLOSED, type Gesture, type Input, next } from "./input.js";
import { Review } from "./review.js";

/** What the table needs of the element. */
export interface Host {
    api: AnyRoutes;
    say: Texts;
    description: AnyGame;
    notices: Notices;
    dialogs: Dialogs;
    signal: AbortSignal;
    pace(): number;
    requestUpdate(): void;
    /** Show an error, with a way to try again. */
    fail(error: unknown, retry: () => void): void;
}

/** What is on the screen. It is replaced whole once its picture has come, so words and picture always agree. */
export interface Frame {
    /** The index of the step. */
    cursor: number;
    state: AnyState;
    /** The newest view, or the view in which a past move was chosen. There is none while stepping. */
    view: AnyViewTurn | undefined;
    /** There is none if `render` failed. */
    picture: SVGSVGElement | undefined;
    status: "choosing" | "curtain" | "waiting" | "over" | "stepping" | "reviewing";
}

export class Table {
    frame: Frame | undefined;
    input: Input = CLOSED;
    hints: Hint[] = [];
    /** The index of the step that is wanted on the screen. */
    cursor: number;
    /** Whether the cursor moves on by itself. */
    isWatching = true;
    /** Whether a call that the player asked for is under way. No other can be asked for meanwhile. */
    isBusy = false;
    review: Review | undefined;
    /** Whether the end of the game shows the review, in place of the scores. */
    isReviewShown = false;
    readonly curtain: Curtain;
    /** The view in which the past move at the cursor was chosen, while Hint judges it. */
    private reviewed: AnyViewTurn | undefined;
    /** The frame whose picture is awaited. */
    private coming: Frame | undefined;
    private timer = 0;
    private last: number;
    /** Who last played here, and where the mouse then was. */
    private lastPlay: { seat: number | undefined; at: Point | undefined } | undefined;

    constructor(
        readonly game: Game,
        readonly host: Host,
    ) {
        this.curtain = new Curtain(game);
        this.cursor = this.last = game.last;
        host.signal.addEventListener("abort", () => clearTimeout(this.timer));
        void this.refresh();
    }

    /** Whether the frame is up to date, and no call is under way. */
    get isSettled(): boolean {
        return !this.isBusy && !this.coming;
    }

    nameOf(seat: number): string {
        return distinct(this.game.names)[seat] ?? this.host.say.player(seat + 1);
    }

    /** Show the game as it stood at a step. That drops the curtain, as anybody may have come to look. */
    seek(index: number, isWatching = false): void {
        this.curtain.drop();
        this.moveCursor(index, isWatching);
    }

    /** Show a past move's position as its mover saw it, with hints. */
    showHints(index: number, view: AnyViewTurn, hints: Hint[]): void {
        this.curtain.drop();
        [this.cursor, this.isWatching, this.reviewed, this.hints] = [index, false, view, hints];
        void this.refresh();
    }

    /** Show the review, which begins the first time, or go back to the scores. */
    showReview(isShown: boolean): void {
        this.isReviewShown = isShown;
        this.host.requestUpdate();
        if (!this.review) void (this.review = new Review(this.game, this.host)).run();
    }

    /** Show a seat's view on a shared screen, or with no seat hide it again. */
    look(seat: number | undefined): void {
        if (seat === undefined) this.curtain.drop();
        else this.curtain.lift(seat);
        this.moveCursor(this.game.last, true);
    }

    /**
     * Follow a change of the game. Its next move is shown at once, unless the player is looking at the past.
     * The others' moves are not played back while the player's own clock runs.
     */
    gameChanged(): void {
        const { last, isYourTurn, secondsLeft } = this.game;
        const [wasAtEnd, hasMoved] = [this.cursor >= Math.min(this.last, last), last !== this.last];
        this.last = last;
        if (hasMoved) this.curtain.afterMove();
        this.review?.stop();
        [this.review, this.isReviewShown] = [undefined, false];
        if (isYourTurn && secondsLeft !== undefined && this.isWatching) this.moveCursor(last, true);
        else if (wasAtEnd && !this.timer) this.moveCursor(this.cursor + 1, true);
        this.host.requestUpdate();
    }

    /** Pass a gesture to the input's state machine, and send the move if that plays one. */
    handle(gesture: Gesture, at?: Point): void {
        const { view, status } = this.frame ?? {};
        const input = next(this.input, gesture);
        if (input.state === "played" && status !== "choosing") return; // a past move can only be read
        if (JSON.stringify(input) === JSON.stringify(this.input)) return;
        this.input = input;
        this.host.requestUpdate();
        const action = input.state === "played" && view?.actions[input.move];
        if (!action) return;
        this.lastPlay = { seat: view?.to_move, at };
        this.send({ action });
    }

    /** Send a move or a resignation. If it went through and a later call failed, "Try again" does not send it twice. */
    send(request: Request): void {
        const { game } = this;
        const { last } = game;
        this.run(() => (game.last === last ? game.send(request) : game.catchUp()));
    }

    /** Do some work with the server. If it fails, the game goes on as it was. */
    run(work: () => Promise<unknown>): void {
        if (this.isBusy) return;
        this.isBusy = true;
        this.host.notices.dismiss("trouble");
        this.resetInput();
        work()
            .catch((error) => this.host.fail(error, () => this.run(work)))
            .finally(() => {
                this.isBusy = false;
                this.resetInput();
            });
    }

    private moveCursor(index: number, isWatching: boolean): void {
        const { last } = this.game;
        this.cursor = isWatching && !this.host.pace() ? last : Math.max(0, Math.min(index, last));
        [this.isWatching, this.reviewed, this.hints] = [isWatching || this.cursor === last, undefined, []];
        void this.refresh();
    }

    private async refresh(): Promise<void> {
        const { game, host, frame: shown } = this;
        const frame = (this.coming = this.nextFrame());
        clearTimeout(this.timer);
        this.timer = 0;
        const seat = shown?.state.view?.seat;
        const isPrivate = shown && seat !== game.ownSeat && secretsIn(shown.state).length > 0;
        if (isPrivate && seat !== frame.state.view?.seat) this.frame = undefined; // without waiting for the server
        this.resetInput();
        try {
            const drawn = shown?.state === frame.state ? shown.picture : undefined;
            frame.picture = drawn ?? parseSvg(await host.api.render({ state: frame.state, ...game.words }));
        } catch (error) {
            if (this.coming !== frame) return;
            this.isWatching = frame.cursor === game.last;
            host.fail(error, () => this.moveCursor(this.cursor, true));
        }
        if (this.coming !== frame || host.signal.aborted) return;
        [this.frame, this.coming] = [frame, undefined];
        if (frame.status === "stepping" && this.isWatching) {
            const lines = game.steps[frame.cursor]?.events.filter((event) => event.text).length ?? 0;
            this.timer = setTimeout(() => this.moveCursor(frame.cursor + 1, true), host.pace() * Math.min(lines, 4));
        }
        this.resetInput();
    }

    private nextFrame(): Frame {
        const { game, cursor, reviewed } = this;
        const common = { cursor, picture: undefined };
        if (reviewed) return { ...common, state: reviewed.state, view: reviewed, status: "reviewing" };
        if (cursor < game.last) return { ...common, state: game.stateAt(cursor), view: undefined, status: "stepping" };
        const view = game.viewOf(this.curtain.seatOnScreen);
        const isOurs = game.people.includes(view.to_move ?? -1);
        const ongoing =
            isOurs && view.actions.length ? "choosing" : isOurs && game.ownSeat === undefined ? "curtain" : "waiting";
        return { ...common, state: view.state, view, status: view.status === "over" ? "over" : ongoing };
    }

    /** Open the input if there is something to choose, and close it otherwise. */
    private resetInput(): void {
        const { frame, lastPlay, hints } = this;
        this.host.requestUpdate();
        if (!this.isSettled || !frame?.view || !["choosing", "reviewing"].includes(frame.status)) {
            this.input = CLOSED;
            return;
        }
        // When the screen passes to another person nothing is shown yet, so no stray gesture can play for them.
        const isHandedOver = lastPlay && lastPlay.seat !== frame.view.to_move;
        const only = frame.view.actions.length === 1 && !isHandedOver ? 0 : undefined;
        const move = (hints.find((hint) => hint.wasPlayed) ?? hints[0])?.index ?? only;
        this.input =
            move === undefined
                ? { state: "open", rest: isHandedOver ? lastPlay.at : undefined }
                : { state: "chosen", move };
    }
}
