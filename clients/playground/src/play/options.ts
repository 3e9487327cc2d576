// The fields for a game's options and presets, built from its description.
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type AnyGame, type AnySetupOptions, type GameOption, SkerryError } from "skerry-client";
import { TableError } from "table/common/errors.js";
import { menu, say, valueOf } from "../common/page.js";
import { change, form } from "./form.js";

/** Return an option's value as JSON, or "" if it is left to its default. */
function textOf({ id }: AnyGame, { name, values, json_values }: GameOption): string {
    const text = form.options[id]?.[name] ?? "";
    const listed = json_values ?? values.map((value) => JSON.stringify(value));
    return listed.length && !listed.includes(text) ? "" : text;
}

function setText({ id }: AnyGame, { name }: GameOption, text: string): void {
    change({ options: { ...form.options, [id]: { ...form.options[id], [name]: text } } });
}

export function optionFields(game: AnyGame): TemplateResult[] {
    return game.options.map((option) => {
        const field = (option.values.length ? valueMenu : option.json_values ? jsonMenu : jsonField)(game, option);
        return html`<label>${option.title ?? option.name}${field}</label>`;
    });
}

function valueMenu(game: AnyGame, option: GameOption): TemplateResult {
    const { name, title = name, values, value_titles } = option;
    const titles = values.map((value, index): [string, string] => [value, value_titles?.[index] ?? value]);
    const choose = (value: string) => setText(game, option, value === option.default ? "" : JSON.stringify(value));
    return menu(name, title, titles, JSON.parse(textOf(game, option) || "null") ?? option.default, choose);
}

function jsonMenu(game: AnyGame, option: GameOption): TemplateResult {
    const { name, title = name, json_values: values = [] } = option;
    const titles = values.map((value): [string, string] => [value, { true: "✓", false: "✗" }[value] ?? value]);
    const choose = (value: string) => setText(game, option, value === values[0] ? "" : value);
    return menu(name, title, titles, textOf(game, option) || (values[0] ?? ""), choose);
}

/** An option's description is always in English, so it shows only for a game that is. */
function jsonField(game: AnyGame, option: GameOption): TemplateResult {
    return html`<small ?hidden=${game.language !== "en"}>${option.description.replaceAll("`", "")}</small>
        <textarea
            name=${option.name}
            rows="1"
            placeholder=${say.asJson}
            spellcheck="false"
            .value=${live(textOf(game, option))}
            @input=${(event: Event) => setText(game, option, valueOf(event))}
        ></textarea>`;
}

/** A box for each preset, ticked whenever its options hold. It sets them in every game that has a preset of that name. */
export function presetBoxes(game: AnyGame, games: AnyGame[]): TemplateResult[] {
    return (game.presets ?? []).map(({ name, title = name }) => {
        const holds = settingsIn(game, name).every(({ option, text }) => textOf(game, option) === text);
        const toggle = () => {
            for (const each of games)
                for (const { option, text } of settingsIn(each, name)) setText(each, option, holds ? "" : text);
        };
        return html`<label class="check"
            ><input type="checkbox" name=${name} .checked=${live(holds)} @change=${toggle} />${title}</label
        >`;
    });
}

/** Return the options that a preset sets, each with its text. */
function settingsIn({ options, presets }: AnyGame, preset: string): { option: GameOption; text: string }[] {
    const given = presets?.find(({ name }) => name === preset)?.options ?? {};
    const changed = options.filter((option) => option.name in given && given[option.name] !== option.default);
    return changed.map((option) => ({ option, text: JSON.stringify(given[option.name]) }));
}

/** Return the options that differ from their defaults. Throws if one is not JSON. */
export function readOptions(game: AnyGame): AnySetupOptions {
    const changed = game.options.filter((option) => textOf(game, option).trim());
    return Object.fromEntries(changed.map((option) => [option.name, parsed(option, textOf(game, option))]));
}

function parsed({ name, title = name }: GameOption, text: string): unknown {
    try {
        return JSON.parse(text);
    } catch {
        throw new TableError("bad_option", say.notJson(title));
    }
}

/** Return the title of the option that the server has refused, if that is what the error is. */
export function refusedOption({ options }: AnyGame, error: unknown): string | undefined {
    const [, field, name] = (error instanceof SkerryError && error.problem.errors?.[0]?.pointer.split("/")) || [];
    return field === "options" ? options.find((option) => option.name === name)?.title : undefined;
}
