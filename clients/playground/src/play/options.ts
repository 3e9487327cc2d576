// The fields for a game's options and presets, built from its description.
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type AnyGame, type AnySetupOptions, type GameOption, SkerryError } from "skerry-client";
import { TableError } from "table/common/errors.js";
import { menu, say, update, valueOf } from "../common/page.js";

/** What is filled in, by game and option. */
const typed = new Map<string, string>();

function textOf({ id }: AnyGame, option: GameOption): string {
    return typed.get(`${id} ${option.name}`) ?? option.default ?? "";
}

function setText({ id }: AnyGame, option: GameOption, text: string): void {
    typed.set(`${id} ${option.name}`, text);
    update();
}

/** An option without a list of values is typed in as JSON. */
export function optionFields(game: AnyGame): TemplateResult[] {
    return game.options.map((option) => {
        const { name, title = name, values, value_titles } = option;
        const titles = values.map((value, index): [string, string] => [value, value_titles?.[index] ?? value]);
        const json = html`<textarea
            name=${name}
            rows="1"
            placeholder=${say.asJson}
            spellcheck="false"
            .value=${live(textOf(game, option))}
            @input=${(event: Event) => setText(game, option, valueOf(event))}
        ></textarea>`;
        return html`<label
            >${title}${values.length ? menu(name, title, titles, textOf(game, option), (text) => setText(game, option, text)) : json}</label
        >`;
    });
}

/** A box for each preset, which sets its options and is ticked whenever they hold. */
export function presetBoxes(game: AnyGame): TemplateResult[] {
    return (game.presets ?? []).map(({ name, title = name, options }) => {
        const settings = game.options
            .filter((option) => option.name in options)
            .map((option) => ({
                option,
                text: option.values.length ? options[option.name] : JSON.stringify(options[option.name]),
            }));
        const holds = settings.every(({ option, text }) => textOf(game, option) === text);
        const toggle = () =>
            settings.forEach(({ option, text }) => setText(game, option, holds ? (option.default ?? "") : text));
        return html`<label class="check"
            ><input type="checkbox" name=${name} .checked=${live(holds)} @change=${toggle} />${title}</label
        >`;
    });
}

/** Return the options that differ from their defaults. Throws if one is not JSON. */
export function readOptions(game: AnyGame): AnySetupOptions {
    const changed = game.options.filter((option) => textOf(game, option).trim() !== (option.default ?? ""));
    return Object.fromEntries(changed.map((option) => [option.name, parsed(option, textOf(game, option))]));
}

function parsed({ name, title = name, values }: GameOption, text: string): unknown {
    try {
        return values.length ? text : JSON.parse(text);
    } catch {
        throw new TableError("bad_option", say.notJson(title));
    }
}

/** Return the title of the option that the server has refused, if that is what the error is. */
export function refusedOption({ options }: AnyGame, error: unknown): string | undefined {
    const [, field, name] = (error instanceof SkerryError && error.problem.errors?.[0]?.pointer.split("/")) || [];
    return field === "options" ? options.find((option) => option.name === name)?.title : undefined;
}
