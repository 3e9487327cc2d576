// Loading a game from a file.
import { html, type TemplateResult } from "lit";
import type { AnyGame } from "skerry-client";
import { randomHex } from "table/common/dom.js";
import { TableError } from "table/common/errors.js";
import { TEXTS } from "table/common/language.js";
import { cleanName, MAX_NAME, type Player } from "table/common/players.js";
import { completed, readSaved } from "table/games/saved.js";
import { dialogs, language, notices, say, showError, skerry } from "../common/page.js";
import { type Seat, seatFields, seating } from "./seats.js";
import { openNew } from "./stored.js";

export function loadButton(games: AnyGame[]): TemplateResult {
    const onFile = (event: Event) => {
        const input = event.target as HTMLInputElement;
        const [file] = input.files ?? [];
        input.value = "";
        if (file) load(file, games).catch(showError);
    };
    return html`<button id="load" @click=${() => document.getElementById("file")?.click()}>${say.load}</button>
        <input id="file" type="file" hidden @change=${onFile} />`;
}

/** Have the server judge a file's game, ask who plays it here, and open it. */
async function load(file: File, games: AnyGame[]): Promise<void> {
    notices.dismiss("trouble");
    const given = readSaved(decoded(await file.arrayBuffer()));
    if (!given || "ticket" in given) throw new TableError("bad_record", say.notAGame);
    const ids = games.map(({ id }) => id);
    if (!ids.includes(given.game)) throw new TableError("bad_record", say.unknownGame(given.game, ids));
    const api = skerry.game(given.game);
    const saved = await completed(given, api, language);
    const { setup, state, moves, resigned, names } = saved;
    const { scores } = await api.replay({ setup, state, moves, resigned, language });
    const seats = scores.totals.map((_, seat) => seatOf(names[seat] ?? "", saved.seats[seat]));
    const onKey = ({ key, target }: KeyboardEvent) =>
        key === "Enter" && target instanceof HTMLInputElement && dialogs.close(0);
    const rows = () =>
        html`<div class="seats" @keydown=${onKey}>
            ${seats.map((seat, index) => html`<div class="seat">${seatFields(seat, index)}</div>`)}
        </div>`;
    if ((await dialogs.ask(say.whoPlays, rows, [say.open])) === 0)
        openNew({ ...saved, ...seating(seats), botSeed: randomHex(), standing: undefined });
}

function decoded(bytes: ArrayBuffer): string {
    try {
        return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    } catch {
        throw new TableError("bad_record", say.notUtf8);
    }
}

/** Return a seat for the dialog, with a name that the API takes. Where a file names no bots, their names give them away. */
function seatOf(name: string, player: Player | undefined): Seat {
    const kinds = Object.values(TEXTS).flatMap(({ kinds }) => Object.entries(kinds));
    const [bot] = kinds.find(([kind, title]) => kind !== "human" && title === name) ?? [];
    if (bot && (player ?? bot) === bot) return { player: bot as Player, name: "" };
    const fitted = [...cleanName(name).trim()].slice(0, MAX_NAME).join("");
    return { player: player ?? "human", name: fitted, isPicked: !!player };
}
