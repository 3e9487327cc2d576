import { html, type TemplateResult } from "lit";
import type { Texts } from "./language.js";

let copied: string | undefined;

/** A text with a Copy button. Without HTTPS there is no clipboard to write to, and the text is only selected. */
export function copyable(text: string, id: string, say: Texts, onChange: () => void): TemplateResult {
    const copy = async (event: Event) => {
        getSelection()?.selectAllChildren((event.target as Element).previousElementSibling as Element);
        copied = await navigator.clipboard?.writeText(text).then(
            () => text,
            () => undefined,
        );
        onChange();
    };
    return html`<div class="copyable">
        <code id=${id} tabindex="0">${text}</code>
        <button @click=${copy}>${copied === text ? say.copied : say.copy}</button>
    </div>`;
}
