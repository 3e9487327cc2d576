// How players are named, and how their scores are set out.
import { html, nothing, type TemplateResult } from "lit";
import type { Bot, ScoreLine, Scores } from "skerry-client";
import { TEXTS, type Texts } from "./language.js";

export type Player = "human" | Bot;

export const MAX_NAME = 40;

export function isPlayer(word: unknown): word is Player {
    return Object.hasOwn(TEXTS.en.kinds, `${word}`);
}

export function defaultName(player: Player | undefined, seat: number, say: Texts): string {
    return !player || player === "human" ? say.player(seat + 1) : say.kinds[player];
}

/** Replace the characters that the API refuses in a name. */
export function cleanName(typed: string): string {
    return typed.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\uFFFE\uFFFF]/gu, " ");
}

/** Add its seat's number to a name that two seats have, as the server's words do. */
export function distinct(names: string[]): string[] {
    const isShared = (name: string) => names.indexOf(name) !== names.lastIndexOf(name);
    return names.map((name, seat) => (isShared(name) ? `${name} (${seat + 1})` : name));
}

/** A seat's number in its colour, as the pictures have it. */
export function emblem(seat: number): TemplateResult {
    return html`<span class="emblem seat-${seat}">${seat + 1}</span>`;
}

/** The ranking, and then the reason for each line of each score. A seat shows as a colour, as a number reads as a place. */
export function scoreCards(scores: Scores, names: string[], say: Texts, resigned: number[] = []): TemplateResult {
    const { totals, ranks = [], lines, winners } = scores;
    const seats = [...totals.keys()].sort((one, other) => (ranks[one] ?? 0) - (ranks[other] ?? 0));
    const shown = distinct(names);
    const who = (seat: number) => html`<i class="dot seat-${seat}"></i><bdi>${shown[seat]}</bdi>`;
    const standings = seats.map(
        (seat) =>
            html`<li class="standing ${winners.includes(seat) ? "winner" : ""}">
                <span class="rank">${say.place(ranks[seat] ?? 1)}</span> ${who(seat)}
                ${resigned.includes(seat) ? html`<small>${say.hasResigned}</small>` : nothing} ${figure(totals[seat])}
            </li>`,
    );
    const cards = seats.map(
        (seat) =>
            html`<section class="score">
                <h3 class="standing">${who(seat)}${figure(totals[seat])}</h3>
                <ul>
                    ${lines.filter((line) => line.seat === seat).map(reason)}
                </ul>
            </section>`,
    );
    return html`<ol class="ranking">
            ${standings}
        </ol>
        ${cards}`;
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
