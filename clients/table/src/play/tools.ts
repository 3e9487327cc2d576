// What the toolbar and the menu do. Each function returns the tool's action, or nothing while the tool cannot be used.
import { html } from "lit";
import { download } from "../common/dom.js";
import { scoreCards } from "../common/players.js";
import { resignedIn } from "../games/game.js";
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
                const hints = await fetchHints(host.api, view);
                if (table.frame === frame) table.hints = hints;
            });
    }
    const index = cursor < game.last || game.isOver ? lastDecision(game, cursor) : undefined;
    return index === undefined ? undefined : () => table.run(() => review(table, index));
}

async function review(table: Table, index: number): Promise<void> {
    const { game, host } = table;
    const { seat = 0, action } = game.steps[index + 1] ?? {};
    const view = await game.viewAt(index, seat);
    const isShared = game.ownSeat === undefined && game.people.length > 0 && !game.isOver;
    if (isShared && secretsIn(view.state).length && !(await mayLook(table, seat))) return;
    table.review(index, view, await fetchHints(host.api, view, action));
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
    if (!(game instanceof LocalGame) || table.isBusy || table.cursor < game.last) return undefined;
    const index = game.undoTo;
    if (index === undefined) return undefined;
    return () =>
        table.run(async () => {
            if (await game.revealsAfter(index)) {
                if (game.ownSeat === undefined) return notices.show("trouble", { message: say.undoUnfair });
                if (!(await dialogs.confirm(say.undoAsk, say.undoWarning, say.undoAnyway))) return;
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
            await dialogs.ask(title, () => scoreCards(found, game.names, say, resignedIn(state)));
        } catch (error) {
            host.fail(error, show);
        }
    };
}

/** Download the game as a line for `skerry audit`. */
export function save({ game }: Table): Tool {
    const { record } = game.detail;
    return record && (() => download(`${record.game}.jsonl`, `${JSON.stringify(record)}\n`));
}
