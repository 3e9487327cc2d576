// The legal moves as buttons, and the events of buttons, picture and keys as gestures for the input's state machine.
import { html, nothing, type TemplateResult } from "lit";
import type { ActionLabel } from "skerry-client";
import type { Hint } from "../play/hints.js";
import { chosenMove } from "../play/input.js";
import type { Table } from "../play/table.js";
import type { Board } from "./board.js";

/** How many buttons of a long group show at first: few if its moves differ by price alone. */
const SHOWN = { ofRun: 4, ofOthers: 17 };
/** More moves than this with no group are set out as small buttons, and not as rows. */
const MOST_ROWS = 8;

export class Choices {
    /** Whether the last pointer was a mouse. Safari's `click` does not say. */
    private isMouse = true;
    /** The first label of each group that the player has unfolded. */
    private readonly unfolded = new WeakSet<ActionLabel>();

    constructor(
        private readonly table: Table,
        private readonly board: Board,
    ) {}

    get labels(): ActionLabel[] {
        return this.table.frame?.view?.labels ?? [];
    }

    readonly onPointerDown = (event: PointerEvent): void => {
        this.isMouse = event.pointerType === "mouse";
    };

    /** For a pointer that moves anywhere on the table, or leaves it: the target is then the table itself. */
    readonly onPointerMove = (event: PointerEvent): void => {
        if (event.pointerType !== "mouse") return;
        const moves = this.board.movesAt(event.target);
        this.table.handle({ kind: "point", moves, at: event });
    };

    /** For a click on a button or on the picture. One with no `detail` comes from the space bar or a screen reader. */
    readonly onClick = (event: MouseEvent): void => {
        const { table, board } = this;
        const moves = board.movesAt(event.target);
        if (!moves.length) return;
        if (!this.isMouse || !event.detail) return table.handle({ kind: "choose", moves });
        const needsPlay = board.stage.contains(event.target as Node) && moves.some((move) => this.labels[move]?.price);
        table.handle({ kind: "click", moves, needsPlay }, event);
    };

    /** For Play, and for Enter. */
    readonly confirm = (event: UIEvent): void => {
        const at = event instanceof MouseEvent ? event : undefined;
        this.table.handle({ kind: "confirm" }, at);
    };

    /** Choose the next button's move, or the one before. By group, go to the first of the next group. */
    step(list: Element, by: 1 | -1, byGroup: boolean): void {
        const buttons = [...list.querySelectorAll<HTMLButtonElement>("button[data-actions]")];
        const chosen = buttons.filter((button) => button.value === `${chosenMove(this.table.input)}`);
        const from = chosen.find((button) => button.matches(":focus")) ?? chosen[0]; // a hinted move has two buttons
        const stops = buttons.filter((button) => !byGroup || button.matches(":first-of-type"));
        const at = stops.findIndex((button) => (byGroup ? button.parentNode === from?.parentNode : button === from));
        const next = stops.at(at < 0 ? Math.min(by, 0) : (at + by) % stops.length);
        next?.focus({ preventScroll: true });
        if (next) this.table.handle({ kind: "choose", moves: [Number(next.value)] });
    }

    /** The hints, and unless the move is past, all the moves. */
    render(): TemplateResult {
        const { hints, frame, host } = this.table;
        const hinted = html`<fieldset>
            <legend>${host.say.hints}</legend>
            ${hints.map((hint) => this.hint(hint))}
        </fieldset>`;
        return html`${hints.length ? hinted : nothing}${frame?.status === "choosing" ? this.groups() : nothing}`;
    }

    /** The cheapest group comes first. Labels without one come last, unless a long list would bury them. */
    private groups(): TemplateResult[] {
        const headings = [...new Set(this.labels.map(({ group }) => group))];
        const groups = headings.map((heading) => {
            const members = [...this.labels.entries()].filter(([, { group }]) => group === heading);
            const prices = new Set(members.map(([, { price = 0 }]) => price));
            const lowest = Math.min(...prices);
            const isShared = heading && prices.size === 1 && members.length > 1;
            const shown = this.shownOf(members);
            const shape = heading || members.length > MOST_ROWS ? "" : "row";
            const buttons = members.map(([move, label], at) => {
                const { text, caption = text, price } = label;
                const words = html`<span class="caption">${caption}</span><span class="text">${text}</span>`;
                return this.button(
                    move,
                    at < shown ? shape : "folded",
                    label,
                    html`${words}${this.coin(isShared ? 0 : price)}`,
                );
            });
            const legend = heading ? html`<legend>${heading}${this.coin(isShared ? lowest : 0)}</legend>` : nothing;
            const more = shown < members.length ? this.unfoldButton(members[0]![1], members.length - shown) : nothing;
            const fieldset = html`<fieldset>${legend}${buttons}${more}</fieldset>`;
            return { order: heading ? lowest : this.labels.length > SHOWN.ofOthers ? -1 : Infinity, fieldset };
        });
        return groups.sort((one, other) => one.order - other.order).map(({ fieldset }) => fieldset);
    }

    /** Return how many of a group's buttons show. It unfolds once the player asks, or chooses a move that is further on. */
    private shownOf(members: [number, ActionLabel][]): number {
        const [, first] = members[0] as [number, ActionLabel];
        const isRun = members.every(([, { part, price }]) => price && part === first.part);
        const shown = isRun ? SHOWN.ofRun : SHOWN.ofOthers;
        if (members.slice(shown).some(([move]) => move === chosenMove(this.table.input))) this.unfolded.add(first);
        return this.unfolded.has(first) || members.length <= shown + 1 ? members.length : shown;
    }

    private unfoldButton(first: ActionLabel, count: number): TemplateResult {
        const { say, requestUpdate } = this.table.host;
        const unfold = () => (this.unfolded.add(first), requestUpdate());
        return html`<button class="unfold" @click=${unfold}>${say.more(count)}</button>`;
    }

    private hint(hint: Hint): TemplateResult {
        const { say } = this.table.host;
        const { index, rank, wasPlayed, loss, unit } = hint;
        const verdict = loss ? say.worse[unit](loss) : rank > 1 ? say.nearly : say.best;
        const words = html`<span>${rank}. ${this.labels[index]?.text}</span>
            ${wasPlayed ? html`<mark>${say.played}</mark>` : nothing}<small>${verdict}</small>`;
        return this.button(index, "hint", hint, words);
    }

    /** A button has `data-actions` as a part of the picture does, so that the same listeners serve both. */
    private button(move: number, className: string, owner: object, content: TemplateResult): TemplateResult {
        const { table } = this;
        const label = this.labels[move] as ActionLabel;
        const onFocus = ({ target }: FocusEvent) =>
            (target as Element).matches(":focus-visible") && table.handle({ kind: "choose", moves: [move] });
        return html`<button
            class=${className}
            value=${move}
            data-actions=${move}
            aria-label=${className === "hint" ? nothing : label.text}
            aria-describedby="explanation"
            aria-pressed=${move === chosenMove(table.input)}
            ?disabled=${!table.isSettled}
            @focus=${onFocus}
        >
            ${this.board.faceOf(label, owner)}${content}
        </button>`;
    }

    private coin(price: number | undefined): unknown {
        return price ? html`<span class="coin" title=${this.table.host.say.price(price)}>${price}</span>` : nothing;
    }
}
