// The form for a new game. The games, their player counts and their options all come from the API.
import type { AnyGame } from "skerry-client";
import { skerry } from "../common/connection.js";
import { button, byId, make, parseSvg } from "../common/dom.js";
import { deliberate } from "../common/gestures.js";
import { language, say } from "../common/language.js";
import { causeOf, warn } from "../common/notices.js";
import { readOptions, showOptions } from "./options.js";
import { randomHex, store } from "./record.js";
import { readSeats, type Seating, seatRows } from "./seats.js";
import { showHelp } from "./tools.js";

const seats = byId("seats");
const seed = byId<HTMLInputElement>("seed");
const begin = byId<HTMLButtonElement>("begin");
let chosenId: string | undefined;

/** What is filled in stays. A form that is still empty starts from the last game's players. */
export function showSetup(games: AnyGame[], last?: Seating & { game: string }): void {
    const chosen = games.find(({ id }) => id === (chosenId ?? last?.game)) ?? games[0];
    byId("games").replaceChildren(...games.map((game) => gameCard(game, game === chosen)));
    seed.placeholder = say.anySeed;
    if (!seats.children.length && last) seats.append(...seatRows(last));
    if (chosen) choose(chosen);
}

function gameCard(game: AnyGame, checked: boolean): HTMLElement {
    const radio = make("input", { type: "radio", name: "game", value: game.id, checked, onchange: () => choose(game) });
    const cover = make("div", { className: "cover" });
    sampleOf(game).then(
        (picture) => cover.append(picture),
        () => {},
    ); // the card does without
    const range = make("small", {}, say.range(game.min_players, game.max_players));
    return make("label", { className: "card" }, cover, make("strong", {}, radio, game.name, range), game.about ?? "");
}

/** The picture of a game that bots have played. */
async function sampleOf({ id, min_players: players }: AnyGame): Promise<SVGSVGElement> {
    const api = skerry.game(id);
    const bots = Array.from({ length: players }, (_, seat) => ({ seat, bot: "random" as const }));
    const { state: opening } = await api.new({ players, seed: "cover" });
    const { state } = await api.advance({ state: opening, bots });
    const picture = parseSvg(await api.render({ state, language }));
    picture.setAttribute("preserveAspectRatio", "xMidYMid slice");
    picture.setAttribute("aria-hidden", "true");
    return picture;
}

function choose(game: AnyGame): void {
    chosenId = game.id;
    showSeats(game, readSeats(seats));
    showOptions(game);
    byId("learn").onclick = () => showHelp(game);
    begin.onclick = () => start(game);
    begin.disabled = false;
}

function showSeats(game: AnyGame, seating: Seating, wanted = seating.seats.length): void {
    const count = Math.max(game.min_players, Math.min(wanted, game.max_players));
    const players = Array.from({ length: count }, (_, seat) => seating.seats[seat] ?? (seat ? "easy" : "human"));
    const rows = seatRows({ seats: players, names: seating.names });
    for (const row of rows) {
        const remove = button(
            "×",
            deliberate(() => (row.remove(), showSeats(game, readSeats(seats)))),
            "quiet",
        );
        Object.assign(remove, { disabled: count === game.min_players, title: say.removePlayer });
        remove.setAttribute("aria-label", say.removePlayer);
        row.append(remove);
    }
    seats.replaceChildren(...rows);
    byId("add").hidden = count === game.max_players;
    byId("add").onclick = () => showSeats(game, readSeats(seats), count + 1);
}

/** The server judges the set-up before it is stored. */
async function start(game: AnyGame): Promise<void> {
    begin.disabled = true;
    try {
        const seating = readSeats(seats);
        const setup = { players: seating.seats.length, seed: seed.value || randomHex(), options: readOptions(game) };
        await skerry.game(game.id).new(setup);
        const blank = { moves: [], resigned: [], botSeed: randomHex(), revealedAt: 0, savedAt: 0 };
        location.hash = store({ game: game.id, setup, ...seating, ...blank });
    } catch (error) {
        warn("trouble", causeOf(error));
        begin.disabled = false;
    }
}
