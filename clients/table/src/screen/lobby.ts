// What a sealed game adds to the panel: its seats while one is free, and its clock.
import { html, nothing, type TemplateResult } from "lit";
import { duration } from "../common/durations.js";
import { cleanName, emblem, MAX_NAME } from "../common/players.js";
import type { SealedGame } from "../games/sealed.js";
import type { Table } from "../play/table.js";

export function lobby(table: Table, game: SealedGame): TemplateResult {
    const { say } = table.host;
    const { seats, own_seed: hasOwnSeed, seconds_to_move: seconds } = game.turn.match;
    const join = (event: SubmitEvent) => {
        event.preventDefault();
        const name = cleanName(`${new FormData(event.target as HTMLFormElement).get("name")}`).trim();
        table.run(() => game.join(name || undefined));
    };
    const form = html`<form id="join" @submit=${join}>
        <input
            name="name"
            maxlength=${MAX_NAME}
            autocomplete="nickname"
            aria-label=${say.yourName}
            placeholder=${say.yourName}
        />
        <button class="primary" ?disabled=${table.isBusy}>${say.join}</button>
    </form>`;
    const rows = seats.map(({ seat, free, bot }) => {
        const who = free ? html`<small>${say.freeSeat}</small>` : html`<bdi>${table.nameOf(seat)}</bdi>`;
        return html`<li>
            ${emblem(seat)}${who}${bot ? html`<small>${say.kinds[bot]}</small>` : nothing}${seat === game.ownSeat ? html`<mark>${say.you}</mark>` : nothing}
        </li>`;
    });
    return html`${game.ownSeat === undefined ? form : nothing}
        <ul id="seated">
            ${rows}
        </ul>
        ${seconds ? html`<p><small>${say.clockRule(duration(seconds, say.tag))}</small></p>` : nothing}
        ${hasOwnSeed ? html`<p><small>${say.ownSeed}</small></p>` : nothing}
        <slot name="lobby"></slot>`;
}

export function clock({ host: { say } }: Table, { deadline }: SealedGame): unknown {
    if (deadline === undefined) return nothing;
    const left = Math.max(0, Math.floor((deadline - Date.now()) / 1000));
    const text = left < 3600 ? `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}` : duration(left, say.tag);
    return html`<span id="clock" role="timer" class=${left < 20 ? "late" : ""} title=${say.timeLeft}>${text}</span>`;
}
