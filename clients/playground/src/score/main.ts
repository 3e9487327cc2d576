// The score pad for a real table of 1001 Islands. It is the one page that knows its game, and `score-sheet` does its sums.
import type { IslandsDream, IslandsGame } from "skerry-client";
import { skerry } from "../common/connection.js";
import { byId, make } from "../common/dom.js";
import { language, say, speak } from "../common/language.js";
import { causeOf, confirmed, dismiss, warn } from "../common/notices.js";
import { emblem, nameField, scoreCards } from "../common/players.js";
import { dreamCard, fetchArtwork, symbolIcon } from "./artwork.js";
import {
    blankSheet,
    forRequest,
    keepPad,
    type Mark,
    mayAdd,
    MOST_DREAMS,
    PLACES,
    recallPad,
    type Sheet,
} from "./sheet.js";
import { TEXTS } from "./texts.js";

const pad = recallPad();
let game: IslandsGame;
let words = TEXTS[language];
/** The player and the tile being filled in. */
let seat = 0;
let place = 0;
let scoring = new AbortController();

function names(): string[] {
    return pad.sheets.map(({ name }, seat) => name.trim() || say.player(seat + 1));
}

/** A button that changes something, after which all is shown afresh. Its id lets it keep the focus. */
function control(id: string, change: () => unknown, ...content: (Node | string)[]): HTMLButtonElement {
    const onclick = async () => {
        await change();
        show();
        document.getElementById(id)?.focus({ preventScroll: true });
    };
    return make("button", { id, onclick }, ...content);
}

function show(): void {
    const sheet = pad.sheets[seat] as Sheet;
    byId("how").textContent = words.how;
    byId("lamps").textContent = words.lamps;
    showTabs();
    showOwner(sheet);
    showIsland(sheet);
    showSymbols(sheet, sheet.tiles[place] ?? []);
    showDreams(sheet);
    showSettings();
    byId("pad").hidden = false;
    void score();
}

function showTabs(): void {
    const tabs = names().map((name, index) => {
        const tab = control(`tab-${index}`, () => ([seat, place] = [index, 0]), emblem(index), make("bdi", {}, name));
        tab.setAttribute("aria-pressed", `${index === seat}`);
        return tab;
    });
    const add = control("add", () => ([seat, place] = [pad.sheets.push(blankSheet()) - 1, 0]), "+");
    add.setAttribute("aria-label", (add.title = say.addPlayer));
    byId("tabs").replaceChildren(...tabs, pad.sheets.length < game.max_players ? add : "");
}

function showOwner(sheet: Sheet): void {
    const name = nameField(seat, sheet.name);
    name.placeholder = say.nameOf(seat + 1);
    name.oninput = () => {
        sheet.name = name.value;
        showTabs();
        void score();
    };
    const leave = async () => {
        if (!(await confirmed(say.removePlayer, words.removeWarning, say.remove))) return;
        pad.sheets.splice(seat, 1);
        seat = 0;
    };
    byId("owner").replaceChildren(name, pad.sheets.length > 1 ? control("leave", leave, say.remove) : "");
}

function showIsland({ tiles }: Sheet): void {
    const buttons = PLACES.map(({ row, column }, index) => {
        const marks = tiles[index] ?? [];
        const tile = control(`${row}-${column}`, () => (place = index), ...marks.map(symbolIcon));
        const shown = [words.tile(words.rows[row], column + 1), ...marks.map((mark) => words.symbols[mark])];
        tile.setAttribute("aria-label", shown.join(", "));
        tile.setAttribute("aria-pressed", `${index === place}`);
        return tile;
    });
    byId("island").replaceChildren(...buttons);
}

function showSymbols(sheet: Sheet, tile: Mark[]): void {
    const buttons = (Object.keys(words.symbols) as Mark[]).map((mark) => {
        const add = control(mark, () => tile.push(mark), symbolIcon(mark), words.symbols[mark]);
        return Object.assign(add, { disabled: !mayAdd(sheet, tile, mark) });
    });
    const erase = Object.assign(
        control("erase", () => tile.pop(), make("b", {}, "←"), words.erase),
        { disabled: !tile.length },
    );
    const next = control("next", () => (place = (place + 1) % PLACES.length), words.next);
    byId("symbols").replaceChildren(...buttons, erase, next);
}

function showDreams({ dreams }: Sheet): void {
    const card = (id: string, dream: IslandsDream, change: () => unknown, title = "") => {
        const { card, words } = dreamCard(game, dream);
        const made = Object.assign(control(id, change, card), { title });
        made.setAttribute("aria-label", words);
        return made;
    };
    const kinds = dreams.length < MOST_DREAMS ? new Set(game.tiles.flatMap((tile) => tile.dream ?? [])) : [];
    byId("dreams-title").textContent = words.dreams(dreams.length, MOST_DREAMS);
    byId("held").replaceChildren(
        ...dreams.map((dream, at) => card(`held-${at}`, dream, () => dreams.splice(at, 1), words.putBack)),
    );
    byId("dreams").replaceChildren(
        ...[...kinds].map((dream) => card(`dream-${dream}`, dream, () => dreams.push(dream))),
    );
}

function showSettings(): void {
    const box = make("input", { type: "checkbox", id: "boxed", checked: pad.boxed });
    box.onchange = () => {
        pad.boxed = box.checked;
        void score();
    };
    const clear = async () => {
        if (await confirmed(words.clear, words.clearWarning, words.erase))
            pad.sheets = pad.sheets.map(({ name }) => blankSheet(name));
    };
    const boxed = make("label", { className: "check" }, box, boxedPreset()?.title ?? "");
    byId("settings").replaceChildren(boxed, control("clear", clear, words.clear));
}

function boxedPreset() {
    return game.presets?.find(({ name }) => name === "boxed");
}

async function score(): Promise<void> {
    keepPad(pad);
    scoring.abort();
    const { signal } = (scoring = new AbortController());
    const pairs = pad.boxed ? boxedPreset()?.options.pairs : undefined;
    const results = byId("results");
    results.setAttribute("aria-busy", "true");
    try {
        const request = { players: pad.sheets.map(forRequest), pairs, names: names(), language };
        results.replaceChildren(...scoreCards(await skerry.islands.scoreSheet(request, { signal }), request.names));
        results.removeAttribute("aria-busy");
        dismiss("trouble");
    } catch (error) {
        if (!signal.aborted) warn("trouble", causeOf(error), { [say.tryAgain]: score });
    }
}

async function load(): Promise<void> {
    try {
        words = TEXTS[language];
        game = await skerry.islands.describe({ language });
        await fetchArtwork(game);
        show();
    } catch (error) {
        warn("trouble", causeOf(error), { [say.tryAgain]: load });
    }
}

speak(load);
