// The score pad for a real table of 1001 Islands. It is the one page that knows its game, and `score-sheet` does its sums.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import type { IslandsDream, IslandsGame } from "skerry-client";
import { cleanName, emblem, MAX_NAME, nameOf, scoreCards } from "table/common/players.js";
import { load, PREFIX, store } from "table/common/storage.js";
import {
    dialogs,
    language,
    languageMenu,
    logo,
    mount,
    notices,
    say,
    showError,
    skerry,
    update,
    valueOf,
} from "../common/page.js";
import { dreamCard, fetchArtwork, symbolIcon } from "./artwork.js";
import {
    blankSheet,
    forRequest,
    type Mark,
    mayAdd,
    MOST_DREAMS,
    PLACES,
    readPad,
    readSpot,
    type Sheet,
} from "./sheet.js";
import { TEXTS } from "./texts.js";

/** The stored text that `pad` was read from or written as. */
let stored = load("pad");
let pad = readPad(stored);
let spot = readSpot(load("spot", "sessionStorage") ?? stored);
let isFull = false;
let game: IslandsGame | undefined;
let words = TEXTS[language];
let results: unknown;
let scoring: AbortController | undefined;

/** Take the stored table if another tab has changed it, and return whether it had. */
function catchUp(): boolean {
    const text = load("pad");
    if (!text || text === stored) return false;
    [stored, pad] = [text, readPad(text)];
    void score();
    return true;
}

/** Change the table and store it. A tab that is behind shows the newer table instead, and so never overwrites it. */
function change(edit: () => unknown): void {
    if (catchUp()) return notices.show("trouble", { message: words.otherTab });
    edit();
    const wasFull = isFull;
    isFull = !store("pad", JSON.stringify(pad));
    stored = load("pad");
    if (isFull && !wasFull) notices.show("storage", { message: words.notKept });
    void score();
}

/** Go to a player's tile. Each tab has a place of its own. */
function goTo(seat: number, place = 0): void {
    store("spot", JSON.stringify((spot = { seat, place })), "sessionStorage");
    update();
}

function names(): string[] {
    return pad.sheets.map(({ name }, seat) => nameOf(name, "human", seat, say));
}

function view(): TemplateResult {
    if (!pad.sheets[spot.seat]) spot = { seat: 0, place: 0 }; // another tab has removed that player
    const sheet = pad.sheets[spot.seat] as Sheet;
    document.title = game ? `${game.title} · Skerry` : "Skerry";
    const bar = html`<header class="bar">${logo(game?.title)}${languageMenu()}</header>`;
    if (!game) return bar;
    return html`${bar}
        <main id="pad" class="page">
            <hgroup>
                <h2>${say.scorePad}</h2>
                <p>${words.how}</p>
            </hgroup>
            <section class="card">
                ${tabs(game)}${owner(sheet)}${island(sheet)}${symbols(sheet)}<small>${words.lamps}</small>
            </section>
            <section class="card">${dreams(game, sheet)}</section>
            <section class="card">
                <h3>${say.scores}</h3>
                <div id="results" aria-busy=${scoring ? "true" : nothing}>${results}</div>
                ${settings()}
            </section>
        </main>`;
}

function tabs({ max_players: most }: IslandsGame): TemplateResult {
    const tab = (name: string, seat: number) =>
        html`<button id="tab-${seat}" aria-pressed=${seat === spot.seat} @click=${() => goTo(seat)}>
            ${emblem(seat)}<bdi>${name}</bdi>
        </button>`;
    const add = () => change(() => goTo(pad.sheets.push(blankSheet()) - 1));
    return html`<div id="tabs" class="line">
        ${names().map(tab)}
        <button
            id="add"
            data-repeat
            title=${say.addPlayer}
            aria-label=${say.addPlayer}
            ?hidden=${pad.sheets.length === most}
            @click=${add}
        >
            +
        </button>
    </div>`;
}

function owner(sheet: Sheet): TemplateResult {
    const label = say.nameOf(spot.seat + 1);
    const leave = async () => {
        if (await dialogs.confirm(say.removePlayer, words.removeWarning, say.remove))
            change(() => ((pad.sheets = pad.sheets.filter((other) => other !== sheet)), goTo(0)));
    };
    return html`<div class="seat">
        <input
            name="name"
            maxlength=${MAX_NAME}
            autocomplete="off"
            aria-label=${label}
            placeholder=${label}
            .value=${live(sheet.name)}
            @input=${(event: Event) => change(() => (sheet.name = cleanName(valueOf(event))))}
        />
        <button id="leave" ?hidden=${pad.sheets.length === 1} @click=${leave}>${say.remove}</button>
    </div>`;
}

function island({ tiles }: Sheet): TemplateResult {
    const buttons = PLACES.map(({ row, column }, place) => {
        const marks = tiles[place] ?? [];
        const label = [words.tile(words.rows[row], column + 1), ...marks.map((mark) => words.symbols[mark])].join(", ");
        return html`<button
            id="${row}-${column}"
            aria-label=${label}
            aria-pressed=${place === spot.place}
            @click=${() => goTo(spot.seat, place)}
        >
            ${guard([label, game], () => marks.map(symbolIcon))}
        </button>`;
    });
    return html`<div id="island">${buttons}</div>`;
}

function symbols(sheet: Sheet): TemplateResult {
    const tile = sheet.tiles[spot.place] ?? [];
    const buttons = (Object.keys(words.symbols) as Mark[]).map(
        (mark) =>
            html`<button
                id=${mark}
                data-repeat
                ?disabled=${!mayAdd(sheet, tile, mark)}
                @click=${() => change(() => tile.push(mark))}
            >
                ${guard([game], () => symbolIcon(mark))}${words.symbols[mark]}
            </button>`,
    );
    return html`<div id="symbols">
        ${buttons}
        <button id="erase" data-repeat ?disabled=${!tile.length} @click=${() => change(() => tile.pop())}>
            <b>←</b>${words.erase}
        </button>
        <button id="next" data-repeat @click=${() => goTo(spot.seat, (spot.place + 1) % PLACES.length)}>
            ${words.next}
        </button>
    </div>`;
}

function dreams(game: IslandsGame, { dreams: held }: Sheet): TemplateResult {
    const button = (id: string, dream: IslandsDream, edit: () => unknown, isHeld: boolean) => {
        const { card, words: label } = dreamCard(game, dream);
        return html`<button
            id=${id}
            aria-label=${label}
            title=${isHeld ? words.putBack : nothing}
            ?disabled=${!isHeld && held.length === MOST_DREAMS}
            @click=${() => change(edit)}
        >
            ${guard([label], () => card)}
        </button>`;
    };
    const places = Array.from({ length: MOST_DREAMS }, (_, at) =>
        held[at] ? button(`held-${at}`, held[at], () => held.splice(at, 1), true) : html`<span></span>`,
    );
    const kinds = [...new Set(game.tiles.flatMap((tile) => tile.dream ?? []))];
    return html`<h3>${words.dreams(held.length, MOST_DREAMS)}</h3>
        <div id="held" class="dreams">${places}</div>
        <div id="dreams" class="dreams">
            ${kinds.map((dream) => button(`dream-${dream}`, dream, () => held.push(dream), false))}
        </div>`;
}

function settings(): TemplateResult {
    const clear = async () => {
        if (await dialogs.confirm(words.clear, words.clearWarning, words.erase))
            change(() => ((pad.sheets = pad.sheets.map(({ name }) => blankSheet(name))), goTo(0)));
    };
    return html`<div id="settings" class="line spread">
        <label class="check">
            <input
                id="boxed"
                type="checkbox"
                .checked=${live(pad.boxed)}
                @change=${() => change(() => (pad.boxed = !pad.boxed))}
            />
            ${boxedPreset()?.title}
        </label>
        <button id="clear" @click=${clear}>${words.clear}</button>
    </div>`;
}

function boxedPreset() {
    return game?.presets?.find(({ name }) => name === "boxed");
}

async function score(): Promise<void> {
    scoring?.abort();
    const { signal } = (scoring = new AbortController());
    const pairs = pad.boxed ? boxedPreset()?.options.pairs : undefined;
    const request = { players: pad.sheets.map(forRequest), pairs, names: names(), language };
    update();
    try {
        results = scoreCards(await skerry.islands.scoreSheet(request, { signal }), request.names, say);
        scoring = undefined;
        update();
    } catch (error) {
        if (!signal.aborted) showError(error, score);
    }
}

async function describe(): Promise<void> {
    try {
        words = TEXTS[language];
        const described = await skerry.islands.describe({ language });
        await fetchArtwork(described);
        game = described;
        await score();
    } catch (error) {
        showError(error, describe);
    }
}

addEventListener("storage", ({ key }) => key === `${PREFIX}pad` && catchUp());
mount(view, describe);
