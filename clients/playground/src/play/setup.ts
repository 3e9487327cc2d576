// The form for a new game. The games, their player counts and their options all come from the API.
import { html, nothing, type TemplateResult } from "lit";
import type { AnyGame, SkerryError } from "skerry-client";
import { randomHex } from "table/common/dom.js";
import { duration } from "table/common/durations.js";
import { TableError } from "table/common/errors.js";
import { showHelp } from "table/common/help.js";
import { dialogs, language, menu, notices, say, showError, skerry, valueOf } from "../common/page.js";
import { gameCard } from "./cards.js";
import { change, form } from "./form.js";
import { createOnline } from "./online.js";
import { optionFields, presetBoxes, readOptions, refusedOption } from "./options.js";
import { type Seat, seatFields, seating } from "./seats.js";
import { openNew } from "./stored.js";

const CLOCKS = [60, 300, 1800, 86_400, 604_800];

export function setupForm(games: AnyGame[], isSealing: boolean): unknown {
    const game = games.find(({ id }) => id === form.game) ?? games[0];
    if (!game) return nothing;
    const isOnline = isSealing && form.isOnline;
    const all = isOnline ? form.online : form.here;
    const newSeat = (seat: number): Seat => ({ player: seat && !isOnline ? "easy" : "human", name: "" });
    while (all.length < game.min_players) all.push(newSeat(all.length));
    const seats = all.slice(0, game.max_players);
    const reseat = (others: Seat[]) => change({ [isOnline ? "online" : "here"]: others });
    const submit = (event: SubmitEvent) => {
        event.preventDefault();
        void start(game, () => (isOnline ? startOnline : startHere)(game, seats));
    };
    const row = (seat: Seat, index: number) =>
        html`<div class="seat">
            ${seatFields(seat, index, isOnline)}
            <button
                type="button"
                class="quiet"
                title=${say.removePlayer}
                aria-label=${say.removePlayer}
                ?hidden=${seats.length === game.min_players}
                @click=${() => reseat(seats.filter((other) => other !== seat))}
            >
                ×
            </button>
        </div>`;
    const place = (id: "here" | "online") =>
        html`<button
            type="button"
            id=${id}
            aria-pressed=${isOnline === (id === "online")}
            @click=${() => change({ isOnline: id === "online" })}
        >
            ${say[id]}
        </button>`;
    return html`<form id="setup" @submit=${submit} @change=${() => change()}>
        <div id="games" role="radiogroup" aria-label=${say.game}>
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
                    type="button"
                    id="add"
                    data-repeat
                    ?hidden=${seats.length === game.max_players}
                    @click=${() => reseat([...seats, newSeat(seats.length)])}
                >
                    ${say.addPlayer}
                </button>
                ${presetBoxes(game, games)}${isOnline ? clockField() : nothing}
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
                <button id="begin" class="primary" ?disabled=${form.isSending}>
                    ${isOnline ? say.create : say.begin}
                </button>
                <button type="button" id="learn" @click=${() => showHelp(dialogs, game, say)}>${say.help}</button>
            </div>
        </section>
    </form>`;
}

function clockField(): TemplateResult {
    const times = CLOCKS.map((seconds): [string, string] => [`${seconds}`, duration(seconds, language)]);
    return html`<label class="check"
        >${say.clock}${menu("clock", say.clock, [["", say.noClock], ...times], form.clock, (clock) => change({ clock }))}</label
    >`;
}

async function start(game: AnyGame, create: () => Promise<void>): Promise<void> {
    change({ isSending: true });
    try {
        await create();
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
    await createOnline(game.id, {
        players: seats.length,
        options: readOptions(game),
        bots,
        seconds_to_move: Number(form.clock) || undefined,
    });
}
