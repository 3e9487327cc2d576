// The panel once the game is over: the scores, or the review.
import { html, nothing, type TemplateResult } from "lit";
import type { AnyViewTurn } from "skerry-client";
import { scoreCards } from "../common/players.js";
import { type CostlyMove, type Review, toReview } from "../play/review.js";
import type { Table } from "../play/table.js";
import type { Content } from "./panel.js";

export function ending(table: Table, { scores, state }: AnyViewTurn, playAgain: (() => void) | undefined): Content {
    const { game, review } = table;
    const { say } = table.host;
    if (review && table.isReviewShown) return review.costliest ? findings(table, review) : progress(table, review);
    const start = html`<button id="review" @click=${() => table.showReview(true)}>${say.review}</button>`;
    const again = playAgain && html`<button class="primary" @click=${playAgain}>${say.playAgain}</button>`;
    return {
        body: scoreCards(scores, game.names, say, state.resigned),
        footer: html`${toReview(game).length ? start : nothing}<slot name="again">${again}</slot>`,
    };
}

function progress({ host: { say } }: Table, review: Review): Content {
    const [done, all] = [review.judged.length, review.steps.length];
    return {
        prompt: say.reviewing,
        body: html`<progress max=${all} value=${done} aria-labelledby="prompt"></progress>
            <p><small>${say.judged(done, all)}</small></p>`,
        footer: html`<button id="stop" @click=${() => review.stop()}>${say.stop}</button>`,
    };
}

function findings(table: Table, review: Review): Content {
    const { say } = table.host;
    const { costliest = [], judged, steps } = review;
    const seats = [...new Set(costliest.map(({ seat }) => seat))].sort();
    const lists = seats.map(
        (seat) =>
            html`<fieldset>
                ${seat === table.game.ownSeat ? nothing : html`<legend><bdi>${table.nameOf(seat)}</bdi></legend>`}
                ${costliest.filter((move) => move.seat === seat).map((move) => costlyMove(table, move))}
            </fieldset>`,
    );
    const goOn = html`<button id="resume" class="primary" @click=${() => review.run()}>${say.goOn}</button>`;
    const isWhole = judged.length === steps.length;
    return {
        prompt: say.costliest,
        body: html`${lists.length ? lists : html`<p>${say.noneCostly}</p>`}
            <p><small>${say.judged(judged.length, steps.length)} ${say.reviewNote}</small></p>`,
        footer: html`<button id="result" @click=${() => table.showReview(false)}>${say.scores}</button>
            ${isWhole ? nothing : goOn}`,
    };
}

function costlyMove(table: Table, { index, view, hints, loss }: CostlyMove): TemplateResult {
    const { say } = table.host;
    const [played, better] = [hints.find((hint) => hint.wasPlayed), hints[0]].map(
        (hint) => view.labels?.[hint?.index ?? -1]?.text ?? "",
    );
    return html`<button class="costly" @click=${() => table.showHints(index, view, hints)}>
        <b>${say.moveNumber(view.state.ply + 1)}</b><b>${say.worse[hints[0]?.unit ?? "points"](loss)}</b>
        <span>${played}</span>
        <small>${say.better} ${better}</small>
    </button>`;
}
