// The form for a new game. The games, their player counts and their options all come from the API.
import { html, nothing, type TemplateResult } from "lit";
import { until } from "lit/directives/until.js";
import type { AnyGame, SkerryError } from "skerry-client";
import { duration } from "table/common/durations.js";
import { parseSvg, randomHex } from "table/common/dom.js";
import { TableError } from "table/common/errors.js";
import { showHelp } from "table/common/help.js";
import { dialogs, language, menu, notices, say, showError, skerry, update, valueOf } from "../common/page.js";
import { optionFields, presetBoxes, readOptions, refusedOption } from "./options.js";
import { type Seat, seatFields, seating } from "./seats.js";
import { openNew, storedGames } from "./stored.js";

const CLOCKS = [60, 300, 1800, 86_400, 604_800];

/** The form starts from the last game on this device. */
const last = storedGames().flatMap(({ saved }) => (saved && "seats" in saved ? saved : []))[0];
const form = {
    game: last?.game,
    isOnline: false,
    here: last?.seats.map((player, seat): Seat => ({ player, name: last.names[seat] ?? "" })) ?? [],
    online: [] as Seat[],
    seed: "",
    clock: "",
    isSending: false,
};
const covers = new Map<string, Promise<SVGSVGElement | undefined>>();

function change(changes: Partial<typeof form>): void {
    Object.assign(form, changes);
    update();
}

export function setupForm(games: AnyGame[], isSealing: boolean): unknown {
    const game = games.find(({ id }) => id === form.game) ?? games[0];
    if (!game) return nothing;
    const { isOnline } = form;
    const seats = seatsFor(game);
    const row = (seat: Seat, index: number) =>
        html`<div class="seat">
            ${seatFields(seat, index, isOnline)}
            <button
                class="quiet"
                title=${say.removePlayer}
                aria-label=${say.removePlayer}
                ?hidden=${seats.length === game.min_players}
                @click=${() => (seats.splice(index, 1), update())}
            >
                ×
            </button>
        </div>`;
    const place = (id: "here" | "online") =>
        html`<button
            id=${id}
            aria-pressed=${isOnline === (id === "online")}
            @click=${() => change({ isOnline: id === "online" })}
        >
            ${say[id]}
        </button>`;
    return html`<div id="games" role="radiogroup" aria-label=${say.game}>
            ${games.map((each) => gameCard(each, each === game))}
        </div>
        <section class="card">
            <div class="line spread">
                <h3>${say.whoPlays}</h3>
                <div class="switch" ?hidden=${!isSealing}>${place("here")}${place("online")}</div>
            </div>
            <div id="seats" class="seats">${seats.map(row)}</div>
            <div class="line">
                <button
                    id="add"
                    data-repeat
                    ?hidden=${seats.length === game.max_players}
                    @click=${() => (addSeat(seats), update())}
                >
                    ${say.addPlayer}
                </button>
                ${presetBoxes(game)}${isOnline ? clockField() : nothing}
            </div>
            <details>
                <summary>${say.moreOptions}</summary>
                <div class="fields">
                    ${optionFields(game)}
                    <label ?hidden=${isOnline}
                        >${say.seed}<input
                            id="seed"
                            autocomplete="off"
                            placeholder=${say.anySeed}
                            .value=${form.seed}
                            @input=${(event: Event) => change({ seed: valueOf(event) })}
                    /></label>
                </div>
            </details>
            <div class="line">
                <button id="begin" class="primary" ?disabled=${form.isSending} @click=${() => start(game, seats)}>
                    ${isOnline ? say.create : say.begin}
                </button>
                <button id="learn" @click=${() => showHelp(dialogs, game, say)}>${say.help}</button>
            </div>
        </section>`;
}

/** Return the form's seats, with as many added or removed as the game needs. */
function seatsFor(game: AnyGame): Seat[] {
    const seats = form.isOnline ? form.online : form.here;
    while (seats.length < game.min_players) addSeat(seats);
    seats.splice(game.max_players);
    return seats;
}

function addSeat(seats: Seat[]): void {
    seats.push({ player: seats.length && !form.isOnline ? "easy" : "human", name: "" });
}

function clockField(): TemplateResult {
    const times = CLOCKS.map((seconds): [string, string] => [`${seconds}`, duration(seconds, language)]);
    return html`<label class="check"
        >${say.clock}${menu("clock", say.clock, [["", say.noClock], ...times], form.clock, (clock) => change({ clock }))}</label
    >`;
}

function gameCard(game: AnyGame, isChosen: boolean): TemplateResult {
    const key = `${game.id} ${language}`;
    if (!covers.has(key))
        covers.set(
            key,
            coverOf(game).catch(() => undefined),
        ); // the card does without
    return html`<label class="card">
        <div class="cover">${until(covers.get(key))}</div>
        <strong>
            <input
                type="radio"
                name="game"
                value=${game.id}
                .checked=${isChosen}
                @change=${() => change({ game: game.id })}
            />
            ${game.title}<small>${say.range(game.min_players, game.max_players)}</small>
        </strong>
        ${game.about}
    </label>`;
}

/** Draw a game that bots have played. */
async function coverOf({ id, min_players: players }: AnyGame): Promise<SVGSVGElement> {
    const api = skerry.game(id);
    const bots = Array.from({ length: players }, (_, seat) => ({ seat, bot: "random" as const }));
    const { state: opening } = await api.new({ players, seed: "cover" });
    const { state } = await api.advance({ state: opening, bots });
    const picture = parseSvg(await api.render({ state, language }));
    picture.setAttribute("preserveAspectRatio", "xMidYMid slice");
    picture.setAttribute("aria-hidden", "true");
    return picture;
}

async function start(game: AnyGame, seats: Seat[]): Promise<void> {
    change({ isSending: true });
    try {
        await (form.isOnline ? startOnline : startHere)(game, seats);
    } catch (error) {
        const option = language === "en" ? undefined : refusedOption(game, error);
        if (option) notices.show("trouble", { message: say.badOption(option), english: (error as SkerryError).detail });
        else showError(error);
    }
    change({ isSending: false });
}

/** The server judges the set-up before it is stored. */
async function startHere(game: AnyGame, seats: Seat[]): Promise<void> {
    const setup = { players: seats.length, seed: form.seed || randomHex(), options: readOptions(game) };
    await skerry.game(game.id).new(setup);
    openNew({ game: game.id, setup, moves: [], resigned: [], ...seating(seats), botSeed: randomHex() });
}

async function startOnline(game: AnyGame, seats: Seat[]): Promise<void> {
    const bots = seats.flatMap(({ player: bot }, seat) => (bot === "human" ? [] : [{ seat, bot }]));
    if (bots.length === seats.length) throw new TableError("needs_person", say.needsPerson);
    const fields = {
        players: seats.length,
        options: readOptions(game),
        bots,
        seconds_to_move: Number(form.clock) || undefined,
    };
    location.hash = `${game.id}/${(await skerry.game(game.id).sealed.new(fields)).ticket}`;
}
