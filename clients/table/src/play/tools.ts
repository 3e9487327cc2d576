// What the toolbar and the menu do. Each function returns the tool's action, or nothing while the tool cannot be used.
import { html } from "lit";
import { copyable } from "../common/copyable.js";
import { download } from "../common/dom.js";
import { seatLink } from "../common/links.js";
import { scoreCards } from "../common/players.js";
import { HostedGame } from "../games/hosted.js";
import { LocalGame } from "../games/local.js";
import { secretsIn } from "./curtain.js";
import { fetchHints, lastDecision } from "./hints.js";
import type { Table } from "./table.js";

export type Tool = (() => unknown) | undefined;

/** Rank the moves on offer. In the past, or after the end, judge the nearest move that a person made. */
export function hint(table: Table): Tool {
    const { game, host, frame } = table;
    if (!frame || table.isBusy) return undefined;
    const { view, status, cursor } = frame;
    if (status === "choosing" && view && game.mayHint(view.to_move ?? -1)) {
        return () =>
            table.run(async () => {
                const hints = await fetchHints(host.api, view.state);
                if (table.frame === frame) table.hints = hints;
            });
    }
    const index = cursor < game.last || game.isOver ? lastDecision(game, cursor) : undefined;
    return index === undefined ? undefined : () => table.run(() => judge(table, index));
}

async function judge(table: Table, index: number): Promise<void> {
    const { game, host } = table;
    const { seat = 0, action } = game.steps[index + 1] ?? {};
    const view = await game.viewAt(index, seat);
    const isShared = game.ownSeat === undefined && game.people.length > 0 && !game.isOver;
    if (isShared && secretsIn(view.state).length && !(await mayLook(table, seat))) return;
    table.showHints(index, view, await fetchHints(host.api, view.state, action));
}

/** Show the view of somebody who is not to move, after a warning. */
export function peek(table: Table, seat: number): Tool {
    return async () => (await mayLook(table, seat)) && table.look(seat);
}

function mayLook(table: Table, seat: number): Promise<boolean> {
    const [{ dialogs, say }, name] = [table.host, table.nameOf(seat)];
    return dialogs.confirm(say.onlyFor(name), say.curtain(name), say.showView(name));
}

/** Take back a person's last move. It works only at the newest step, so that it takes back what is shown. */
export function undo(table: Table): Tool {
    const { game } = table;
    const { dialogs, notices, say } = table.host;
    if (!(game instanceof LocalGame) || table.isBusy || !game.undoable.length) return undefined;
    const refuse = (message: string) => notices.show("trouble", { message });
    if (table.cursor < game.last) return () => refuse(say.undoInPast);
    return () =>
        table.run(async () => {
            const index = await game.undoTo();
            if (index === undefined) return refuse(say.undoNothing);
            const revealing = await game.revealingAfter(index);
            if (revealing) {
                const lines = revealing.events.flatMap(({ text, heading }) => (text && !heading ? text : []));
                const why = say.undoWhy(lines.slice(0, 3).join(" "));
                if (game.ownSeat === undefined) return refuse(`${why} ${say.undoUnfair}`);
                if (!(await dialogs.confirm(say.undoAsk, `${why} ${say.undoWarning}`, say.undoAnyway))) return;
            }
            table.curtain.drop();
            await game.goBack(index);
        });
}

export function resign(table: Table): Tool {
    const { game } = table;
    const { dialogs, say } = table.host;
    const { people } = game;
    if (game instanceof HostedGame || game.isOver || !people.length || table.isBusy) return undefined;
    return async () => {
        const answers = people.map((seat) => say.resigns(table.nameOf(seat)));
        const seat = people[(await dialogs.ask(say.resignAsk, () => html`<p>${say.resignWarning}</p>`, answers)) ?? -1];
        if (seat !== undefined) table.send({ resign: seat });
    };
}

/** Show the scores at the step that is on the screen. */
export function scores({ game, host, frame }: Table): Tool {
    if (!frame) return undefined;
    const { api, dialogs, say } = host;
    const { state, view, cursor } = frame;
    const title = cursor < game.last ? say.scoresAt(state.ply) : say.scores;
    return async function show() {
        try {
            const found = view?.scores ?? (await api.score({ state, ...game.words }));
            await dialogs.ask(title, () => scoreCards(found, game.names, say, state.resigned));
        } catch (error) {
            host.fail(error, show);
        }
    };
}

/** Download the game as a line for `skerry audit`. */
export function save({ game }: Table): Tool {
    const { record } = game.kept;
    return record && (() => download(`${record.game}.jsonl`, `${JSON.stringify({ ...record, bots: game.bots })}\n`));
}

/** Show the private link that takes the player's seat to another device. */
export function travel({ game, host }: Table): Tool {
    const { dialogs, say, requestUpdate } = host;
    const { ticket } = game.kept;
    const link = ticket && game.ownSeat !== undefined && seatLink(ticket);
    if (!link) return undefined;
    const body = () =>
        html`<p class="warning">${say.travelWarning}</p>
            <p>${say.travelHow}</p>
            ${copyable(link, "seat-link", say, requestUpdate)}
            <slot name="device"></slot>`;
    return () => dialogs.ask(say.travel, body);
}
