// Puts the toolbar, the picture, the log and the panel together, and does what a template cannot: scrolling and focus.
import { html, type LitElement, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { scrollWithin } from "../common/dom.js";
import { chosenMove, shownMove } from "../play/input.js";
import type { Frame, Table } from "../play/table.js";
import type { Session } from "../session.js";
import { Board } from "./board.js";
import { Choices } from "./choices.js";
import { pressKey } from "./keys.js";
import { firstRecent, Log } from "./log.js";
import { panel } from "./panel.js";
import { news, Toolbar } from "./toolbar.js";

export class Screen {
    private readonly board = new Board();
    private readonly toolbar: Toolbar;
    private open: { table: Table; choices: Choices; log: Log } | undefined;
    /** The frame and the chosen move that the picture was last scrolled for. */
    private followed: { frame?: Frame | undefined; move?: number | undefined } = {};
    private hadFocus = false;
    private wasPictureClicked = false;

    constructor(
        private readonly element: LitElement,
        private readonly playAgain: () => void,
    ) {
        this.toolbar = new Toolbar(element);
        this.board.stage.onclick = (event) => {
            this.wasPictureClicked = true;
            this.open?.choices.onClick(event);
        };
    }

    focus(options?: FocusOptions): void {
        this.root?.focus(options);
    }

    render(session: Session | undefined): unknown {
        const table = session?.table;
        if (table !== this.open?.table)
            this.open = table && { table, choices: new Choices(table, this.board), log: new Log(table) };
        const { frame } = table ?? {};
        const { choices, log } = this.open ?? {};
        this.hadFocus = !!this.element.shadowRoot?.activeElement;
        this.board.show(frame?.picture, frame?.state.view?.seat ?? frame?.view?.to_move ?? 0, frame?.status === "over");
        if (!session) return nothing;
        const { dialogs, notices, settings } = session;
        const { seats, record, ticket, view } = settings.wanted;
        const playAgain = seats && !record && !ticket && !view ? this.playAgain : undefined;
        const game =
            table && choices && log
                ? html`<div id="board">
                          ${news(table)}
                          <div id="picture">${this.board.summary}${this.board.stage}</div>
                      </div>
                      ${log.render()}${panel(table, choices, playAgain)}`
                : html`<p id="idle">${session.isIdle ? settings.say.idle : nothing}</p>`;
        return html`<div
            id="table"
            lang=${settings.say.tag}
            tabindex="0"
            role="group"
            aria-label=${table?.host.description.title ?? "Skerry"}
            data-status=${frame && table?.isSettled ? frame.status : "busy"}
            @keydown=${this.onKey}
            @pointerdown=${choices?.onPointerDown}
            @pointermove=${choices?.onPointerMove}
            @pointerleave=${choices?.onPointerMove}
        >
            <div id="all" ?inert=${dialogs.isOpen}>
                ${this.toolbar.render(table, settings.say)}
                ${keyed(table, html`<div id="game" class=${log?.isUnfolded ? "reading" : ""}>${game}</div>`)}
            </div>
            ${notices.render(settings.say)}${dialogs.render(settings.say)}
        </div>`;
    }

    updated(): void {
        const focused = this.element.shadowRoot?.activeElement;
        // A button that had the focus may be gone or disabled, and the keys must go on working.
        if (this.hadFocus && (!focused || focused.matches(":disabled, [hidden] *")))
            this.focus({ preventScroll: true });
        this.root?.classList.toggle("in-long-page", document.documentElement.scrollHeight > innerHeight + 1);
        if (!this.open) return;
        const { table, choices, log } = this.open;
        const [{ frame }, move] = [table, chosenMove(table.input)];
        log.follow();
        this.board.stage.classList.toggle("choosing", table.input.state !== "closed");
        this.board.pointAt(choices.labels[shownMove(table.input) ?? -1]);
        if (frame !== this.followed.frame) this.followFrame(table, choices);
        if (move !== undefined && move !== this.followed.move) this.followMove(table, choices, move);
        [this.followed, this.wasPictureClicked] = [{ frame, move }, false];
    }

    private get root(): HTMLElement | null | undefined {
        return this.element.shadowRoot?.getElementById("table");
    }

    /** Mark what has changed, and scroll to the moves on offer, or else to the last move. */
    private followFrame(table: Table, { labels }: Choices): void {
        const { frame, curtain, game } = table;
        this.board.mark("changed", partsChanged(table, firstRecent(table)));
        const offered = labels.find((label) => label.part);
        const lookedSince = game.steps.map(({ seat }) => seat).lastIndexOf(curtain.looking ?? -1);
        if (frame?.status === "over") this.board.follow([undefined]);
        else if (offered) this.board.follow(this.board.contextOf(offered, partsChanged(table, 0)));
        else if (lookedSince > 0) this.board.follow(partsChanged(table, lookedSince).slice(0, 1));
        else this.board.follow(partsChanged(table, frame?.cursor ?? 0).reverse());
    }

    /** Scroll to a chosen move in the picture and in the list, but never in the one that a finger has just touched. */
    private followMove(table: Table, { labels }: Choices, move: number): void {
        if (!this.wasPictureClicked) this.board.follow(this.board.contextOf(labels[move], partsChanged(table, 0)));
        const list = this.root?.querySelector("#choices");
        const buttons = [...(list?.querySelectorAll(`[value="${move}"]`) ?? [])];
        const byKey = buttons.find((button) => button.matches(":focus-visible"));
        if (list && (this.wasPictureClicked || byKey)) scrollWithin(list, byKey ?? buttons[0]);
    }

    private readonly onKey = (event: KeyboardEvent): void => {
        const { root, open } = this;
        if (event.key === "Escape") this.toolbar.setMenu(false);
        if (!root || !open || !pressKey(event, root, open.table, open.choices)) return;
        event.preventDefault();
        event.stopPropagation();
    };
}

/** List the keys of the parts that changed from a step up to the one on the screen. */
function partsChanged({ game, frame }: Table, since: number): string[] {
    const steps = game.steps.slice(since, (frame?.cursor ?? 0) + 1);
    return steps.flatMap(({ events }) => events.flatMap((event) => event.part ?? []));
}
