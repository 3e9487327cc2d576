// The games that this browser has stored, and the way to add one from a file.
import type { AnyGame } from "skerry-client";
import { skerry } from "../common/connection.js";
import { button, byId, make } from "../common/dom.js";
import { language, say } from "../common/language.js";
import { causeOf, confirmed, dialog, dismiss, warn } from "../common/notices.js";
import { forget } from "../common/storage.js";
import { type GameRecord, namesOf, readRecord, store, storedGames } from "./record.js";
import { readSeats, seatRows } from "./seats.js";

const file = byId<HTMLInputElement>("file");

export function showShelf(games: AnyGame[]): void {
    const rows = storedGames().map(({ id, record }) => {
        const remove = async () => {
            if (await confirmed(say.removeAsk, say.removeWarning, say.remove)) forget(id);
            showShelf(games);
        };
        const link = make("a", { href: `#${id}` }, ...(record ? describe(record, games) : [say.unreadable]));
        return make("li", {}, link, button(say.remove, remove, "quiet"));
    });
    byId("stored").replaceChildren(...rows);
    byId("shelf").hidden = !rows.length;
    byId("load").onclick = () => file.click();
    file.onchange = () => load(games).catch((error) => warn("trouble", `${say.cannotOpen} ${causeOf(error)}`));
}

/** The record in a text, and its game. Throws if there is none, or the server lacks the game. */
export function identify(text: string | undefined, games: AnyGame[]): { record: GameRecord; game: AnyGame } {
    const record = readRecord(text);
    if (!record) throw new Error(say.notAGame);
    const game = games.find(({ id }) => id === record.game);
    if (!game) throw new Error(say.unknownGame(record.game));
    return { record, game };
}

function describe(record: GameRecord, games: AnyGame[]): (HTMLElement | string)[] {
    const facts = [new Intl.ListFormat(language).format(namesOf(record)), say.moves(record.moves.length)];
    if (record.savedAt)
        facts.push(new Date(record.savedAt).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }));
    return [games.find(({ id }) => id === record.game)?.name ?? record.game, make("small", {}, facts.join(" · "))];
}

/** A file does not say which seats were bots, so this asks. */
async function load(games: AnyGame[]): Promise<void> {
    const text = await file.files?.[0]?.text();
    file.value = "";
    dismiss("trouble");
    const { record, game } = identify(text, games);
    const { setup, moves, resigned } = record;
    await skerry.game(game.id).replay({ setup, moves, resigned, language });
    const rows = make("div", { className: "seats" }, ...seatRows(record));
    if ((await dialog(say.whoPlays, [rows], [say.open])) === 0)
        location.hash = store({ ...record, ...readSeats(rows) });
}
