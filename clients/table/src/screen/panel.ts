// The card that says whose move it is, and takes it. Its size never depends on what it holds, so no button moves.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { AnyViewTurn } from "skerry-client";
import { ranking } from "../common/players.js";
import { SealedGame } from "../games/sealed.js";
import { shownMove } from "../play/input.js";
import type { Frame, Table } from "../play/table.js";
import type { Choices } from "./choices.js";
import { ending } from "./ending.js";
import { clock, lobby } from "./lobby.js";

export interface Content {
    prompt?: string | undefined;
    body?: unknown;
    footer?: unknown;
}

/** @param playAgain Starts a new game with the same seats, where the table can do so. */
export function panel(table: Table, choices: Choices, playAgain: (() => void) | undefined): TemplateResult {
    const { frame, game } = table;
    const { prompt = frame?.view?.prompt, body, footer } = frame ? contentOf(table, frame, choices, playAgain) : {};
    const isInLobby = game instanceof SealedGame && game.isInLobby;
    const isMissed = game.isYourTurn && table.cursor < game.last;
    return html`<section id="ask" class="card ${isInLobby ? "lobby" : (frame?.status ?? "")}" aria-labelledby="prompt">
        <header>
            <h2 id="prompt" aria-live="polite">${prompt}</h2>
            ${isMissed ? html`<mark id="your-turn" role="status">${table.host.say.yourTurn}</mark>` : nothing}${clock(table)}
        </header>
        ${keyed(isInLobby || (table.hints[0] ?? frame), html`<div id="choices" @click=${choices.onClick}>${body}</div>`)}
        <footer>${footer}</footer>
    </section>`;
}

function contentOf(table: Table, frame: Frame, choices: Choices, playAgain: (() => void) | undefined): Content {
    const { game } = table;
    const { say } = table.host;
    const { state, view, cursor } = frame;
    const toNow = html`<button id="now" class="primary" @click=${() => table.seek(game.last)}>
        ${table.isReviewShown ? say.toReview : game.isYourTurn ? say.toYourTurn : say.toNow}
    </button>`;
    switch (frame.status) {
        case "choosing": {
            const isPlayable = shownMove(table.input) !== undefined && table.isSettled;
            const play = html`<button id="play" class="primary" ?disabled=${!isPlayable} @click=${choices.confirm}>
                ${say.play}
            </button>`;
            const body = [choices.render(), choices.labels.length === 1 ? secrets(table) : nothing];
            return {
                body,
                footer: html`${explanation(table, choices)}
                    <div id="buttons">${hideButton(table)}${play}</div>`,
            };
        }
        case "reviewing": {
            const prompt = say.beforeMove(state.ply + 1, table.nameOf(view?.to_move ?? 0));
            return {
                prompt,
                body: choices.render(),
                footer: html`${explanation(table, choices)}
                    <div id="buttons">${toNow}</div>`,
            };
        }
        case "stepping": {
            const toggle = () => table.seek(table.cursor, !table.isWatching);
            const told = game.steps[cursor]?.events.map(({ text, heading }) =>
                text && !heading ? html`<p>${text}</p>` : nothing,
            );
            const footer = html`<button id="toggle" @click=${toggle}>${table.isWatching ? say.pause : say.watch}</button
                >${toNow}`;
            return { prompt: say.moveOf(state.ply, game.stateAt(game.last).ply), body: told, footer };
        }
        case "curtain":
            return curtain(table, view?.to_move ?? 0);
        case "waiting":
            return waiting(table, view as AnyViewTurn);
        case "over":
            return ending(table, view as AnyViewTurn, playAgain);
    }
}

/** While somebody elsewhere is to move, the panel has room for the scores. Bots on this device take only a moment. */
function waiting(table: Table, { scores, state }: AnyViewTurn): Content {
    const { game } = table;
    const { say } = table.host;
    if (game instanceof SealedGame && game.isInLobby) return lobby(table, game);
    if (game.isBehind) {
        const goOn = () => table.run(() => game.catchUp());
        return { footer: table.isBusy ? nothing : html`<button class="primary" @click=${goOn}>${say.goOn}</button>` };
    }
    const body = [secrets(table), ranking(scores, game.names, say, state.resigned)];
    const isWatching = game instanceof SealedGame && game.ownSeat === undefined;
    return { body, footer: isWatching ? html`<small>${say.watching}</small>` : hideButton(table) };
}

/** The button that lifts the curtain is where a move's explanation was, and so where no other button has been. */
function curtain(table: Table, mover: number): Content {
    const { say } = table.host;
    const { looking } = table.curtain;
    if (looking !== undefined)
        return {
            body: html`${secrets(table)}
                <p>${say.viewOf(table.nameOf(looking))}</p>`,
            footer: html`<div id="buttons">${hideButton(table)}</div>`,
        };
    const name = table.nameOf(mover);
    const lift = html`<button id="lift" class="primary" @click=${() => table.look(mover)}>
        ${say.showView(name)}
    </button>`;
    return { body: html`<p class="warning">${say.curtain(name)}</p>`, footer: lift };
}

function hideButton(table: Table): unknown {
    if (table.curtain.looking === undefined) return nothing;
    return html`<button id="drop" @click=${() => table.look(undefined)}>${table.host.say.hideView}</button>`;
}

function secrets({ frame }: Table): unknown {
    return frame?.view?.knows ? html`<p class="warning">${frame.view.knows}</p>` : nothing;
}

/** Explain the move that is shown. Until one is, the room goes to the viewer's secrets. */
function explanation(table: Table, { labels }: Choices): unknown {
    const label = labels[shownMove(table.input) ?? -1];
    const [title, text] = label ? [label.text, label.note] : [table.frame?.view?.knows, table.host.say.point];
    return keyed(label, html`<p id="explanation"><b>${title}</b>${text}</p>`);
}
