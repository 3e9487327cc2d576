// The buttons and keys around the table.
import type { AnyGame } from "skerry-client";
import { curl } from "../common/connection.js";
import { button, byId, download, make } from "../common/dom.js";
import { deliberate } from "../common/gestures.js";
import { say } from "../common/language.js";
import { dialog } from "../common/notices.js";
import { scoreCards } from "../common/players.js";
import { keep, recall } from "../common/storage.js";
import { fileOf } from "./record.js";
import type { Table } from "./table.js";

const more = byId<HTMLDetailsElement>("more");
const pace = byId<HTMLSelectElement>("pace");
const timeline = byId<HTMLInputElement>("timeline");

export function showHelp({ name, help = [] }: AnyGame): void {
    const topics = [...help, { title: say.usage, text: say.usageText }];
    const paragraphs = (text: string) => text.split("\n").map((paragraph) => make("p", {}, paragraph));
    void dialog(
        name,
        topics.flatMap(({ title, text }) => [make("h3", {}, title), ...paragraphs(text)]),
    );
}

export function connectTools(table: Table, game: AnyGame): void {
    const { match } = table;
    const clicks: Record<string, () => unknown> = {
        help: () => showHelp(game),
        hint: () => table.hint(),
        undo: deliberate(() => table.undo()),
        scores: () => dialog(say.scores, scoreCards(match.turn.scores, match.words.names)),
        save: () => download(`${game.id}.jsonl`, fileOf(match.record)),
        resign: () => table.resign(),
        request: showRequest,
        first: () => table.seek(0),
        back: () => table.seek(table.cursor - 1),
        forward: () => table.seek(table.cursor + 1),
    };
    for (const [id, onclick] of Object.entries(clicks)) byId(id).onclick = onclick;
    timeline.onchange = () => table.seek(timeline.valueAsNumber);
    document.onkeydown = (event) => pressKey(table, event);
}

function pressKey(table: Table, event: KeyboardEvent): void {
    const target = event.target as Element;
    const elsewhere = byId("table").hidden || target.closest("input, select, dialog, #log");
    if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Enter" && target === document.body)
        byId("buttons").querySelector<HTMLElement>(".primary")?.focus();
    const by = ({ ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 } as const)[event.key];
    const vertical = ["ArrowUp", "ArrowDown"].includes(event.key);
    const letter = event.repeat ? "" : event.key.toLowerCase();
    if (by && table.choices) table.choices.step(by, vertical);
    else if (by && !vertical) table.seek(table.cursor + by);
    else if (letter === "h") table.hint();
    else if (letter === "u") void table.undo();
    else return;
    event.preventDefault();
}

/** A move's request holds the full state, so it shows only when it is asked for. */
function showRequest(): void {
    const command = make("pre", { tabIndex: 0 }, curl("render"));
    const secrets = make("input", { type: "checkbox" });
    secrets.onchange = () =>
        (command.textContent = secrets.checked ? curl("replay", "advance", "resign") : curl("render"));
    const copy = button(say.copy, () => {
        getSelection()?.selectAllChildren(command);
        navigator.clipboard?.writeText(command.textContent).catch(() => {}); // without HTTPS, it is only selected
    });
    const choice = make("label", { className: "check" }, secrets, say.requestSecret);
    void dialog(say.request, [make("p", {}, say.requestNote), choice, command, copy]);
}

for (const option of pace.options) if (option.value === recall("pace")) option.selected = true;
pace.onchange = () => keep("pace", pace.value);
addEventListener("click", ({ target }) => (more.open &&= !!(target as Element).closest("#more :is(summary, label)")));
addEventListener("keydown", ({ key }) => (more.open &&= key !== "Escape"));
