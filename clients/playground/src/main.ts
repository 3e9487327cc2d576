import { skerry } from "./connection.js";
import { byId, download } from "./dom.js";
import type { Game } from "./game.js";
import { entdecker } from "./games/entdecker.js";
import { islands } from "./games/islands.js";
import { Match } from "./match.js";
import { auditLine, freshSeed, readRecord } from "./record.js";
import { fillSetup, readSetup } from "./setup.js";
import { keep, recall } from "./storage.js";
import { causeOf, clearTrouble, showTrouble } from "./trouble.js";

let match: Match | undefined;

function showScreen(screen: "setup" | "table"): void {
    const playing = screen === "table" ? match : undefined;
    byId("setup").hidden = !!playing;
    byId("table").hidden = byId("tools").hidden = !playing;
    byId("resume").hidden = !match;
    byId("game-name").textContent = playing?.game.description.name ?? "playground";
    Object.assign(byId("picture").dataset, { game: playing?.record.game, players: playing?.record.seats.length });
    for (const id of ["picture", "choices", "curl"]) byId(id).replaceChildren();
    scrollTo(0, 0);
    if (playing) playing.show();
    else match?.stop();
}

async function start(games: Game[]): Promise<void> {
    const button = byId<HTMLButtonElement>("start");
    button.disabled = true;
    try {
        const { game, setup, seats } = readSetup(games);
        match = await Match.start(game, { game: game.description.id, setup, seats, botSeed: freshSeed() });
        clearTrouble();
        match.save();
        showScreen("table");
    } catch (error) {
        showTrouble(causeOf(error));
    } finally {
        button.disabled = false;
    }
}

/** A stored game that cannot be played on stays stored until the next one starts, and can be downloaded. */
async function resume(games: Game[]): Promise<Match | undefined> {
    const stored = recall("game");
    if (!stored) return undefined;
    try {
        const record = readRecord(stored);
        const game = games.find((each) => each.description.id === record.game);
        if (!game) throw new Error(`This server has no game “${record.game}”.`);
        return await Match.resume(game, record);
    } catch (error) {
        const remedy = { label: "Download it", act: () => download("skerry-stored-game.json", stored) };
        showTrouble(`Your last game cannot be resumed. ${causeOf(error)}`, remedy);
        return undefined;
    }
}

async function copyCurl(): Promise<void> {
    getSelection()?.selectAllChildren(byId("curl"));
    try {
        await navigator.clipboard.writeText(byId("curl").textContent ?? "");
        byId("copy").textContent = "Copied";
    } catch {
        byId("copy").textContent = "Selected"; // a page without HTTPS has no clipboard
    }
    setTimeout(() => (byId("copy").textContent = "Copy"), 1500);
}

function listen(games: Game[]): void {
    const pace = byId<HTMLSelectElement>("pace");
    const kept = [...pace.options].find((option) => option.value === recall("pace"));
    if (kept) kept.selected = true;
    pace.onchange = () => {
        keep("pace", pace.value);
        match?.show();
    };
    byId("setup").onsubmit = (event) => {
        event.preventDefault();
        void start(games);
    };
    byId("resume").onclick = () => showScreen("table");
    byId("leave").onclick = () => showScreen("setup");
    byId("undo").onclick = () => match?.undo();
    byId("hint").onclick = () => match?.hint();
    byId("save").onclick = () => match && download(`${match.record.game}.jsonl`, auditLine(match.record));
    byId("copy").onclick = copyCurl;
    addEventListener("keydown", (event) => {
        const typing = (event.target as Element).matches("input, select, textarea");
        if (typing || event.ctrlKey || event.metaKey || event.altKey || event.repeat || byId("table").hidden) return;
        const button = { u: "undo", h: "hint" }[event.key.toLowerCase()];
        if (button) byId(button).click();
    });
}

try {
    const games: Game[] = await Promise.all([islands(skerry), entdecker(skerry)]);
    fillSetup(games);
    listen(games);
    match = await resume(games);
    showScreen(match ? "table" : "setup");
} catch (error) {
    showTrouble(causeOf(error), { label: "Try again", act: () => location.reload() });
}
