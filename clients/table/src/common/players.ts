// How players are named, and how their scores are set out.
import { html, type TemplateResult } from "lit";
import type { AnyResignation, Bot, ScoreLine, Scores } from "skerry-client";
import { TEXTS, type Texts } from "./language.js";

export type Player = "human" | Bot;

export const MAX_NAME = 40;

export function isPlayer(word: unknown): word is Player {
    return Object.hasOwn(TEXTS.en.kinds, `${word}`);
}

export function defaultName(player: Player | undefined, seat: number, say: Texts): string {
    return !player || player === "human" ? say.player(seat + 1) : say.kinds[player];
}

/** Return a seat's name, or its default if nothing of the name can be seen. */
export function nameOf(name: string | undefined, player: Player | undefined, seat: number, say: Texts): string {
    return name && visible(name) ? name.trim() : defaultName(player, seat, say);
}

function visible(name: string): string {
    return name.replace(/[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu, "").trim();
}

/** Replace the characters that the API refuses in a name. */
export function cleanName(typed: string): string {
    return typed.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\uFFFE\uFFFF]/gu, " ");
}

/** Add its seat's number to a name that two seats have, as the server's words do. */
export function distinct(names: string[]): string[] {
    const isShared = (name: string) => names.filter((other) => visible(other) === visible(name)).length > 1;
    return names.map((name, seat) => (isShared(name) ? `${name} (${seat + 1})` : name));
}

/** A seat's number in its colour, as the pictures have it. */
export function emblem(seat: number): TemplateResult {
    return html`<span class="emblem seat-${seat}">${seat + 1}</span>`;
}

/** The players by their places. A seat shows as a colour, since its number would read as a place. */
export function ranking(scores: Scores, names: string[], say: Texts, resigned: AnyResignation[] = []): TemplateResult {
    const { totals, ranks, winners } = scores;
    const whyOut = ({ reason }: AnyResignation) => html`<small>${reason ? say.outOfTime : say.hasResigned}</small>`;
    const standings = byRank(scores).map(
        (seat) =>
            html`<li class="standing ${winners.includes(seat) ? "winner" : ""}">
                <span class="rank">${say.place(ranks?.[seat] ?? 1)}</span> ${who(seat, names)}
                ${resigned.filter((each) => each.seat === seat).map(whyOut)} ${figure(totals[seat])}
            </li>`,
    );
    return html`<ol class="ranking">
        ${standings}
    </ol>`;
}

/** The ranking, and then the reason for each line of each score. */
export function scoreCards(
    scores: Scores,
    names: string[],
    say: Texts,
    resigned: AnyResignation[] = [],
): TemplateResult {
    const cards = byRank(scores).map(
        (seat) =>
            html`<section class="score">
                <h3 class="standing">${who(seat, names)}${figure(scores.totals[seat])}</h3>
                <ul>
                    ${scores.lines.filter((line) => line.seat === seat).map(reason)}
                </ul>
            </section>`,
    );
    return html`${ranking(scores, names, say, resigned)}${cards}`;
}

function byRank({ totals, ranks = [] }: Scores): number[] {
    return [...totals.keys()].sort((one, other) => (ranks[one] ?? 0) - (ranks[other] ?? 0));
}

function who(seat: number, names: string[]): TemplateResult {
    return html`<i class="dot seat-${seat}"></i><bdi>${distinct(names)[seat]}</bdi>`;
}

function reason({ name, text, points }: ScoreLine): TemplateResult {
    return html`<li>
        <span>${name}<small>${text}</small></span
        >${figure(points)}
    </li>`;
}

function figure(points = 0): TemplateResult {
    return html`<b>${`${points}`.replace("-", "−")}</b>`;
}
