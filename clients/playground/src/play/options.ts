// The fields for a game's options and presets, built from its description.
import type { AnyGame, AnyPreset, AnySetupOptions, GameOption } from "skerry-client";
import { byId, make, menu } from "../common/dom.js";
import { say } from "../common/language.js";

const fields = byId("options");
let shownFor: string | undefined;

/** What is filled in stays, if the game is the same. */
export function showOptions({ id, options, presets = [] }: AnyGame): void {
    const typed = (option: GameOption) => (id === shownFor ? fieldOf(option.name).value : option.default);
    fields.replaceChildren(...options.map((option) => optionField(option, typed(option))));
    shownFor = id;
    const boxes = presets.map((preset) => presetBox(preset, options));
    byId("presets").replaceChildren(...boxes.map(({ label }) => label));
    fields.onchange = () => boxes.forEach(({ update }) => update());
}

/** The options that differ from their defaults. Throws if one is not JSON. */
export function readOptions({ options }: AnyGame): AnySetupOptions {
    const changed = options.filter((option) => fieldOf(option.name).value.trim() !== (option.default ?? ""));
    return Object.fromEntries(changed.map((option) => [option.name, valueOf(option)]));
}

function fieldOf(name: string): HTMLInputElement {
    return fields.querySelector(`[name="${CSS.escape(name)}"]`) as HTMLInputElement;
}

function valueOf({ name, title = name, values }: GameOption): unknown {
    try {
        return values.length ? fieldOf(name).value : JSON.parse(fieldOf(name).value);
    } catch {
        throw new Error(say.notJson(title));
    }
}

/** An option without a list of values is typed in as JSON. */
function optionField({ name, title = name, values, value_titles }: GameOption, value = ""): HTMLElement {
    const control = values.length
        ? menu(
              name,
              values.map((each, index) => [each, value_titles?.[index] ?? each]),
              value,
          )
        : make("textarea", { name, value, rows: 1, placeholder: say.asJson, spellcheck: false });
    return make("label", {}, title, control);
}

/** A box that sets a preset's options, and is ticked whenever they hold. */
function presetBox(preset: AnyPreset, options: GameOption[]) {
    const settings = options.flatMap(({ name, values, default: usual = "" }) => {
        const value = preset.options[name];
        return value === undefined ? [] : [{ name, usual, value: values.length ? value : JSON.stringify(value) }];
    });
    const box = make("input", { type: "checkbox", name: preset.name });
    const update = () => (box.checked = settings.every(({ name, value }) => fieldOf(name).value === value));
    box.onchange = () =>
        settings.forEach(({ name, usual, value }) => (fieldOf(name).value = box.checked ? value : usual));
    update();
    return { label: make("label", { className: "check" }, box, preset.title ?? preset.name), update };
}
