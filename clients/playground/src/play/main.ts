// Shows what the address asks for: `#new`, or a stored game by its id. With neither, it is the last game played.
import type { AnyGame } from "skerry-client";
import { skerry } from "../common/connection.js";
import { byId, download } from "../common/dom.js";
import { language, say, speak } from "../common/language.js";
import { causeOf, dismiss, warn } from "../common/notices.js";
import { PREFIX, recall } from "../common/storage.js";
import { Match } from "./match.js";
import { storedGames } from "./record.js";
import { showSetup } from "./setup.js";
import { identify, showShelf } from "./shelf.js";
import { Table } from "./table.js";
import { inOrder } from "./tasks.js";
import { connectTools } from "./tools.js";

const described = new Map<string, AnyGame[]>();
let table: Table | undefined;

async function describeGames(): Promise<AnyGame[]> {
    const asked = { language };
    if (!described.has(asked.language)) {
        const { games } = await skerry.listGames();
        described.set(asked.language, await Promise.all(games.map(({ id }) => skerry.game(id).describe(asked))));
    }
    return described.get(asked.language) ?? [];
}

function showScreen(game?: AnyGame): void {
    byId("home").hidden = !!game;
    byId("table").hidden = !game;
    document.body.classList.toggle("playing", !!game);
    byId("title").textContent = game?.name ?? "";
    document.title = game ? `${game.name} · Skerry` : "Skerry";
}

async function showAddress(): Promise<void> {
    table?.close();
    table = undefined;
    const games = await describeGames();
    const stored = storedGames();
    const wanted = location.hash ? stored.find(({ id }) => `#${id}` === location.hash) : stored[0];
    if (wanted && (await open(wanted.id, games))) return;
    history.replaceState(null, "", "#new");
    showSetup(games, stored[0]?.record);
    showShelf(games);
    showScreen();
}

/** A game that cannot be opened stays stored, and can be downloaded. */
async function open(id: string, games: AnyGame[]): Promise<boolean> {
    const text = recall(id);
    try {
        const { record, game } = identify(text, games);
        const match = await Match.open(id, record);
        if (!location.hash) history.replaceState(null, "", `#${id}`);
        showScreen(game);
        table = new Table(match, catchUp);
        connectTools(table, game);
        return true;
    } catch (error) {
        warn("trouble", `${say.cannotOpen} ${causeOf(error)}`, {
            [say.tryAgain]: () => (location.hash = id),
            [say.download]: () => download("skerry-game.json", text ?? ""),
        });
        return false;
    }
}

function show(): void {
    table?.close();
    dismiss("trouble");
    inOrder(showAddress).catch((error) => warn("trouble", causeOf(error), { [say.tryAgain]: show }));
}

function catchUp(): void {
    show();
    warn("trouble", say.otherTab);
}

addEventListener("hashchange", show);
addEventListener("storage", ({ key, newValue }) => newValue && key === PREFIX + table?.match.id && catchUp());
speak(show);
