// The games that this browser has stored, and the way to add one from a file.
import { html, type TemplateResult } from "lit";
import type { AnyGame } from "skerry-client";
import { randomHex } from "table/common/dom.js";
import { TableError } from "table/common/errors.js";
import { TEXTS } from "table/common/language.js";
import { defaultName, distinct, type Player } from "table/common/players.js";
import { remove } from "table/common/storage.js";
import { readSaved, type Saved } from "table/games/saved.js";
import { dialogs, language, notices, say, showError, skerry, update } from "../common/page.js";
import { type Seat, seatFields, seating } from "./seats.js";
import { addressOf, type Entry, openNew, storedGames } from "./stored.js";

export function shelf(games: AnyGame[]): TemplateResult {
    const entries = storedGames();
    const row = (entry: Entry) =>
        html`<li>
            <a href="#${addressOf(entry)}">${entry.saved ? describe(entry.saved, games) : say.unreadable}</a>
            <button class="quiet" @click=${() => askToRemove(entry)}>${say.remove}</button>
        </li>`;
    const onFile = (event: Event) => loadFile(event.target as HTMLInputElement, games).catch(showError);
    return html`<section id="shelf" class="card" ?hidden=${!entries.length}>
            <h3>${say.yourGames}</h3>
            <ul id="stored">
                ${entries.map(row)}
            </ul>
        </section>
        <footer class="line">
            <button id="load" @click=${() => document.getElementById("file")?.click()}>${say.load}</button>
            <input id="file" type="file" hidden @change=${onFile} />
            <a href="playground/score.html">${say.scorePad}</a>
        </footer>`;
}

function describe(saved: Saved, games: AnyGame[]): TemplateResult {
    const names =
        "seats" in saved
            ? saved.seats.map((player, seat) => saved.names[seat]?.trim() || defaultName(player, seat, say))
            : saved.names;
    const facts = [
        new Intl.ListFormat(language).format(distinct(names)),
        "moves" in saved ? say.moves(saved.moves.length) : say.isOnline,
        saved.savedAt && new Date(saved.savedAt).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }),
    ];
    return html`${games.find(({ id }) => id === saved.game)?.title ?? saved.game}<small
            >${facts.filter(Boolean).join(" · ")}</small
        >`;
}

async function askToRemove({ key }: Entry): Promise<void> {
    if (await dialogs.confirm(say.removeAsk, say.removeWarning, say.remove)) remove(key);
    update();
}

/** A file does not say which seats were bots, so this asks. */
async function loadFile(input: HTMLInputElement, games: AnyGame[]): Promise<void> {
    const saved = readSaved(await input.files?.[0]?.text());
    input.value = "";
    notices.dismiss("trouble");
    if (!saved || "ticket" in saved) throw new TableError("bad_record", say.notAGame);
    const { game, setup, state, moves, resigned, names } = saved;
    const ids = games.map(({ id }) => id);
    if (!ids.includes(game)) throw new TableError("bad_record", say.unknownGame(game, ids));
    const { scores } = await skerry.game(game).replay({ setup, state, moves, resigned, language });
    const seats = scores.totals.map((_, seat) => seatNamed(names[seat] ?? ""));
    const rows = () =>
        html`<div class="seats">
            ${seats.map((seat, index) => html`<div class="seat">${seatFields(seat, index)}</div>`)}
        </div>`;
    if ((await dialogs.ask(say.whoPlays, rows, [say.open])) === 0)
        openNew({ ...saved, ...seating(seats), botSeed: randomHex() });
}

/** A seat is a person's, unless it has the name that a bot gets by default. */
function seatNamed(name: string): Seat {
    const kinds = Object.values(TEXTS).flatMap(({ kinds }) => Object.entries(kinds));
    const [bot] = kinds.find(([player, title]) => player !== "human" && title === name) ?? [];
    return bot ? { player: bot as Player, name: "" } : { player: "human", name };
}
