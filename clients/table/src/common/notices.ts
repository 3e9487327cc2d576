// Messages that are not part of the game: errors, warnings, and waiting for the server.
import { html, nothing, type TemplateResult } from "lit";
import type { Texts } from "./language.js";

type Topic = "waiting" | "trouble" | "storage" | "key";

export interface Notice {
    message: string;
    /** Details in English, folded away. */
    english?: string;
    /** Buttons, by their titles. Each also dismisses the notice. */
    remedies?: Record<string, () => unknown>;
    /** Controls to show in place of the buttons. */
    form?: TemplateResult;
    /** Leaves out the Dismiss button. */
    stays?: boolean;
}

export class Notices {
    private readonly shown = new Map<Topic, Notice>();

    constructor(private readonly onChange: () => void) {}

    has(topic: Topic): boolean {
        return this.shown.has(topic);
    }

    /** Show a notice, in place of the last one on its topic. */
    show(topic: Topic, notice: Notice): void {
        this.shown.set(topic, notice);
        this.onChange();
    }

    dismiss(topic: Topic): void {
        if (this.shown.delete(topic)) this.onChange();
    }

    render(say: Texts): TemplateResult {
        const notices = [...this.shown].map(([topic, { message, english, remedies, form, stays }]) => {
            const all = { ...remedies, ...(stays ? {} : { [say.dismiss]: () => {} }) };
            const buttons = Object.entries(all).map(
                ([title, remedy]) => html`<button @click=${() => (this.dismiss(topic), remedy())}>${title}</button>`,
            );
            const details = html`<details>
                <summary>${say.inEnglish}</summary>
                <span lang="en">${english}</span>
            </details>`;
            return html`<div id=${topic} class="notice">
                <p>${message}</p>
                ${english ? details : nothing}${form ?? buttons}
            </div>`;
        });
        return html`<div id="notices" role="alert">${notices}</div>`;
    }
}
