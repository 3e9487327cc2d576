// The bar above the table, and its menu.
import { html, type LitElement, nothing, type TemplateResult } from "lit";
import { showHelp } from "../common/help.js";
import type { Texts } from "../common/language.js";
import { HostedGame } from "../games/hosted.js";
import { LocalGame } from "../games/local.js";
import type { Table } from "../play/table.js";
import { hint, peek, resign, save, scores, type Tool, travel, undo } from "../play/tools.js";

export class Toolbar {
    isMenuOpen = false;

    constructor(private readonly element: LitElement) {}

    setMenu(isOpen: boolean): void {
        if (this.isMenuOpen && !isOpen) this.element.shadowRoot?.getElementById("more")?.focus({ preventScroll: true });
        this.isMenuOpen = isOpen;
        this.element.requestUpdate();
    }

    /** The menu and the title are there even if no game could be opened, as the page may have put links into them. */
    render(table: Table | undefined, say: Texts): TemplateResult {
        const { name, title = name } = table?.host.description ?? {};
        const closeUnlessField = (event: Event) =>
            this.setMenu(!!(event.target as Element).closest("label, select, input"));
        return html`<header id="toolbar">
            <slot name="title"><h1>${title}</h1></slot>
            ${table ? tools(table) : nothing}
            <button
                id="more"
                ?hidden=${!table && !this.element.querySelector("[slot=menu]")}
                aria-expanded=${this.isMenuOpen}
                @click=${() => this.setMenu(!this.isMenuOpen)}
            >
                ${say.menu}
            </button>
            <div class="screen" ?hidden=${!this.isMenuOpen} @click=${() => this.setMenu(false)}></div>
            <nav class="card" ?hidden=${!this.isMenuOpen} @click=${closeUnlessField}>
                ${table ? menuItems(table) : nothing}<slot name="menu"></slot>
            </nav>
        </header>`;
    }
}

function button(id: string, words: string, tool: Tool): TemplateResult {
    return html`<button id=${id} aria-disabled=${!tool} @click=${tool}>${words}</button>`;
}

function tools(table: Table): TemplateResult {
    const { game } = table;
    const { say, dialogs, description } = table.host;
    const isLocal = game instanceof LocalGame;
    const hasHint = isLocal || (game.isOver && !(game instanceof HostedGame));
    const hasUndo = isLocal && (game.people.length > 0 || game.undoable.length > 0);
    return html`${button("help", say.help, () => showHelp(dialogs, description, say))}
    ${hasHint ? button("hint", say.hint, hint(table)) : nothing}
    ${hasUndo ? button("undo", say.undo, undo(table)) : nothing}`;
}

function menuItems(table: Table): TemplateResult[] {
    const { say } = table.host;
    const views = table.curtain.withSecrets.map(
        (seat) => [`view-${seat}`, say.showView(table.nameOf(seat)), peek(table, seat)] as const,
    );
    const items = [
        ["scores", say.scores, scores(table)],
        ...views,
        ["travel", say.travel, travel(table)],
        ["save", say.save, save(table)],
        ["resign", say.resign, resign(table)],
    ] as const;
    return items.filter(([, , tool]) => tool).map(([id, words, tool]) => button(id, words, tool));
}

/** Offer a look to each person who has learnt a secret and is not to move. It asks before it shows anything. */
export function news(table: Table): unknown {
    const { frame, curtain, host } = table;
    const seats = frame?.view && frame.status !== "reviewing" ? curtain.withNews : [];
    const buttons = seats.map((seat) => button(`news-${seat}`, host.say.learnt(table.nameOf(seat)), peek(table, seat)));
    return seats.length ? html`<div id="news">${buttons}</div>` : nothing;
}
