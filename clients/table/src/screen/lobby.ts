// What a sealed game adds to the panel: its seats while one is free, and its clock.
import { html, nothing, type TemplateResult } from "lit";
import { RefusedError } from "skerry-client";
import { duration } from "../common/durations.js";
import { TableError } from "../common/errors.js";
import { cleanName, emblem, MAX_NAME } from "../common/players.js";
import type { SealedGame } from "../games/sealed.js";
import type { Table } from "../play/table.js";
import { travel } from "../play/tools.js";
import type { Content } from "./panel.js";

export function lobby(table: Table, game: SealedGame): Content {
    const { say } = table.host;
    const { seats, own_seed: hasOwnSeed, seconds_to_move: seconds } = game.turn.match;
    const isSeated = game.ownSeat !== undefined;
    const rows = seats.map(({ seat, free }) => {
        const who = free ? html`<small>${say.freeSeat}</small>` : html`<bdi>${table.nameOf(seat)}</bdi>`;
        return html`<li>${emblem(seat)}${who}${seat === game.ownSeat ? html`<mark>${say.you}</mark>` : nothing}</li>`;
    });
    return {
        body: html`${isSeated ? nothing : joining(table, game)}
            <ul id="seated">
                ${rows}
            </ul>
            ${seconds ? html`<p><small>${say.clockRule(duration(seconds, say.tag))}</small></p>` : nothing}
            ${hasOwnSeed ? html`<p><small>${say.ownSeed}</small></p>` : nothing}
            <slot name="lobby"></slot>`,
        footer: isSeated ? seated(table, game) : html`<small>${say.seatElsewhere}</small>`,
    };
}

/** It is no `<form>`, which a sandboxed frame may not submit. */
function joining(table: Table, game: SealedGame): TemplateResult {
    const { say } = table.host;
    const join = ({ target }: Event) => {
        const name = cleanName((target as Element).parentElement?.querySelector("input")?.value ?? "").trim();
        table.run(() => game.join(name || undefined));
    };
    return html`<div id="join">
        <input
            name="name"
            maxlength=${MAX_NAME}
            autocomplete="nickname"
            enterkeyhint="go"
            aria-label=${say.yourName}
            placeholder=${say.yourName}
            @keydown=${(event: KeyboardEvent) => event.key === "Enter" && !event.isComposing && join(event)}
        />
        <button class="primary" ?disabled=${table.isBusy} @click=${join}>${say.join}</button>
    </div>`;
}

function seated(table: Table, game: SealedGame): TemplateResult {
    const { say } = table.host;
    const explainLateness = (error: unknown) => {
        throw error instanceof RefusedError ? new TableError(error.code, say.tooLateToLeave) : error;
    };
    const leave = () => table.run(() => game.send({ resign: game.ownSeat ?? 0 }).catch(explainLateness));
    const showLink = travel(table);
    return html`<button id="elsewhere" ?hidden=${!showLink} @click=${showLink}>${say.travel}</button>
        <button id="leave" ?disabled=${table.isBusy} @click=${leave}>${say.leave}</button>`;
}

export function clock({ game: { secondsLeft }, host: { say } }: Table): unknown {
    if (secondsLeft === undefined) return nothing;
    const left = Math.floor(secondsLeft);
    const text = left < 3600 ? `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}` : duration(left, say.tag);
    return html`<span id="clock" role="timer" class=${left < 20 ? "late" : ""} title=${say.timeLeft}>${text}</span>`;
}
