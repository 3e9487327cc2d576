// The legal actions, as buttons and on the picture. Each is explained before it can be played: a mouse or the arrow
// keys point at it first, and a finger's first tap only chooses it.
import type { ActionLabel, AnyRankedAction } from "skerry-client";
import { button, byId, make } from "../common/dom.js";
import { deliberate, hovers } from "../common/gestures.js";
import { say } from "../common/language.js";
import { actionsAt, faceOf, pointAt, scrollToPanel, scrollToPart, stage } from "./picture.js";

const list = byId("choices");
const explanation = byId("explanation");

export class Choices {
    readonly playButton = button(say.play, () => this.playChosen(), "primary");
    private readonly play: (index: number) => void;
    private readonly buttons: HTMLButtonElement[];
    private chosen: number | undefined;

    constructor(
        private readonly labels: ActionLabel[],
        hints: AnyRankedAction[],
        play: (index: number) => void,
    ) {
        this.play = deliberate(play);
        list.replaceChildren(...(hints.length ? [this.hintGroup(hints)] : []), ...this.groups());
        list.scrollTop = 0;
        this.buttons = [...list.querySelectorAll("button")];
        stage.classList.add("choosing");
        stage.onclick = ({ target }) => this.clickPart(actionsAt(target));
        stage.onmouseover = ({ target }) => hovers() && this.hoverPart(actionsAt(target));
        stage.onmouseleave = list.onmouseleave = () => this.explain(this.chosen);
        scrollToPanel(labels[hints[0]?.index ?? 0]?.part);
        this.choose(hints[0]?.index ?? (labels.length === 1 ? 0 : undefined));
        if (hints.length) this.buttons[0]?.focus();
    }

    /** Nothing can be played any more. The buttons stay until others replace them, so that the page is still. */
    withdraw(): void {
        for (const each of [...this.buttons, this.playButton]) each.disabled = true;
        stage.classList.remove("choosing");
        stage.onclick = stage.onmouseover = stage.onmouseleave = list.onmouseleave = null;
    }

    /** Go to the next button, or the one before. By group, go to the first of the next group. */
    step(by: 1 | -1, byGroup: boolean): void {
        const stops = this.buttons.filter((each) => !byGroup || each.matches(":first-of-type"));
        const from = this.chosenButton;
        const at = stops.findIndex((each) => (byGroup ? each.parentNode === from?.parentNode : each === from));
        const next = stops.at(at < 0 ? Math.min(by, 0) : (at + by) % stops.length);
        next?.focus();
        this.choose(Number(next?.value));
    }

    private playChosen(): void {
        if (this.chosen !== undefined) this.play(this.chosen);
    }

    /** A part with several actions goes round them. One that costs something is never played by its first click. */
    private clickPart(indexes: number[]): void {
        const [only] = indexes.length === 1 ? indexes : [];
        if (only !== undefined && (only === this.chosen || (hovers() && !this.labels[only]?.price))) this.play(only);
        else if (indexes.length) this.choose(indexes[(indexes.indexOf(this.chosen ?? -1) + 1) % indexes.length]);
        if (indexes.length && hovers()) this.playButton.focus();
    }

    private hoverPart(indexes: number[]): void {
        this.explain(indexes.includes(this.chosen ?? -1) ? this.chosen : (indexes[0] ?? this.chosen));
    }

    private choose(index: number | undefined): void {
        this.chosen = index;
        this.playButton.disabled = index === undefined;
        for (const each of this.buttons) each.setAttribute("aria-pressed", `${each.value === `${index}`}`);
        this.explain(index);
        this.chosenButton?.scrollIntoView({ block: "nearest" });
        scrollToPart(this.labels[index ?? -1]?.part);
    }

    private explain(index: number | undefined): void {
        const label = this.labels[index ?? -1];
        explanation.replaceChildren(label ? make("b", {}, label.text) : say.point, label?.note ?? "");
        pointAt(label);
    }

    /** A hinted action has two buttons, of which the focused one counts. */
    private get chosenButton(): HTMLButtonElement | undefined {
        const own = this.buttons.filter((each) => each.value === `${this.chosen}`);
        return own.find((each) => each === document.activeElement) ?? own[0];
    }

    private button(index: number, className: string, ...content: (Node | string)[]): HTMLButtonElement {
        const label = this.labels[index] as ActionLabel;
        const made = make("button", { className, value: `${index}` }, faceOf(label) ?? "", ...content);
        made.setAttribute("aria-label", label.text);
        made.setAttribute("aria-describedby", explanation.id);
        made.onclick = () => (hovers() || index === this.chosen ? this.play(index) : this.choose(index));
        made.onmousemove = () => hovers() && !made.disabled && this.explain(index);
        made.onfocus = () => made.matches(":focus-visible") && this.choose(index);
        return made;
    }

    /** The cheapest group comes first, and labels without one come last. They show their whole text if there is room. */
    private groups(): HTMLElement[] {
        const headings = [...new Set(this.labels.map(({ group }) => group))];
        const groups = headings.map((heading) => {
            const members = [...this.labels.entries()].filter(([, { group }]) => group === heading);
            const prices = new Set(members.map(([, { price = 0 }]) => price));
            const lowest = Math.min(...prices);
            const shared = heading && prices.size === 1 && members.length > 1;
            const buttons = members.map(([index, { text, caption = text, price }]) => {
                const words = [
                    make("span", { className: "caption" }, caption),
                    make("span", { className: "text" }, text),
                ];
                return this.button(index, heading ? "" : "row", ...words, shared ? "" : coin(price));
            });
            const legend = heading ? make("legend", {}, heading, shared ? coin(lowest) : "") : "";
            return { order: heading ? lowest : Infinity, fieldset: make("fieldset", {}, legend, ...buttons) };
        });
        return groups.sort((one, other) => one.order - other.order).map(({ fieldset }) => fieldset);
    }

    private hintGroup(hints: AnyRankedAction[]): HTMLElement {
        const buttons = hints.map(({ index, worth }, rank) => {
            const loss = Math.round(-worth);
            const verdict = make("small", {}, loss ? say.worse(loss) : rank ? say.nearly : say.best);
            return this.button(index, "hint", make("span", {}, `${rank + 1}. ${this.labels[index]?.text}`), verdict);
        });
        return make("fieldset", {}, make("legend", {}, say.hints), ...buttons);
    }
}

function coin(price: number | undefined): HTMLElement | string {
    return price ? make("span", { className: "coin", title: say.price(price) }, `${price}`) : "";
}
