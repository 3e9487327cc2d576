// The form for a new game. Player counts and options come from `GET /v1/games/{game}`.
import type { GameOption } from "skerry-client";
import { byId, make } from "./dom.js";
import type { Game, Setup } from "./game.js";
import { freshSeed, type Player, PLAYERS } from "./record.js";
import { withSeats } from "./report.js";
import { causeOf } from "./trouble.js";
import { capital, spaced } from "./words.js";

const form = byId<HTMLFormElement>("setup");

export function fillSetup(games: Game[]): void {
    const cards = games.map((game) => {
        const { id, name, min_players, max_players } = game.description;
        const radio = make("input", { type: "radio", name: "game", value: id, onchange: () => fillFields(game) });
        const about = `${game.blurb} For ${min_players} to ${max_players}.`;
        const image = make("img", { src: `/playground/${id}.svg`, alt: "" });
        return make("label", { className: "card" }, image, make("strong", {}, radio, name), make("span", {}, about));
    });
    byId("games").replaceChildren(...cards);
    cards[0]?.querySelector("input")?.click();
}

/** What the form asks for. Throws if an option is not JSON. */
export function readSetup(games: Game[]): { game: Game; setup: Setup; seats: Player[] } {
    const data = new FormData(form);
    const game = games.find((each) => each.description.id === data.get("game")) as Game;
    const seats = data.getAll("seat") as Player[];
    const options: Record<string, unknown> = {};
    for (const option of game.description.options) {
        const value = `${data.get(`option-${option.name}`)}`.trim();
        if (!value || value === option.default) continue;
        try {
            options[option.name] = option.values.length ? value : JSON.parse(value);
        } catch (error) {
            throw new Error(`The option “${spaced(option.name)}” is not JSON: ${causeOf(error)}`);
        }
    }
    return { game, seats, setup: { players: seats.length, seed: `${data.get("seed")}` || freshSeed(), options } };
}

function fillFields({ description }: Game): void {
    const { min_players: fewest, max_players: most, options } = description;
    const counts = Array.from({ length: most - fewest + 1 }, (_, extra) => `${fewest + extra}`);
    const before = new FormData(form).getAll("seat").length;
    const count = menu("players", counts, `${Math.max(fewest, Math.min(before, most))}`, (each) => each);
    const countField = field("Players", count);
    const fillSeats = () => {
        const chosen = new FormData(form).getAll("seat");
        const seats = Array.from({ length: Number(count.value) }, (_, seat) => {
            const player = `${chosen[seat] ?? (seat ? "greedy" : "human")}`;
            return field(`Seat ${seat}`, menu("seat", Object.keys(PLAYERS), player, (each) => PLAYERS[each as Player]));
        });
        while (countField.nextSibling) countField.nextSibling.remove();
        return seats;
    };
    count.onchange = () => countField.after(...fillSeats());
    byId("seats").replaceChildren(countField, ...fillSeats());
    const seed = make("input", { name: "seed", placeholder: "random", autocomplete: "off" });
    byId("options").replaceChildren(
        ...options.map(optionField),
        field("Seed", seed, "The same seed and moves give the same game."),
    );
}

/** An option without a list of values is typed in as JSON. */
function optionField({ name, values, default: chosen = "", description }: GameOption): HTMLElement {
    const control = values.length
        ? menu(`option-${name}`, values, chosen, spaced)
        : make("textarea", { name: `option-${name}`, rows: 1, placeholder: "default, or JSON", spellcheck: false });
    return field(capital(spaced(name)), control, description);
}

function menu(name: string, values: string[], chosen: string, label: (value: string) => string): HTMLSelectElement {
    const options = values.map((value) => make("option", { value, selected: value === chosen }, label(value)));
    return make("select", { name }, ...options);
}

function field(name: string, control: HTMLElement, about = ""): HTMLElement {
    const pieces = about.split("`").map((piece, index) => (index % 2 ? make("code", {}, piece) : piece));
    return make("label", {}, make("span", {}, ...withSeats(name)), control, make("small", {}, ...pieces));
}
