// One dialog at a time, over the table or the page. Its owner makes all else inert while it is open.
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import type { Texts } from "./language.js";

interface Dialog {
    title: string;
    body: () => unknown;
    answers: string[];
    resolve: (answer: number | undefined) => void;
}

export class Dialogs {
    private dialog: Dialog | undefined;

    constructor(private readonly onChange: () => void) {}

    get isOpen(): boolean {
        return !!this.dialog;
    }

    /** Open a dialog. It resolves to the index of the answer chosen, or to nothing if it is just closed. */
    ask(title: string, body: () => unknown, answers: string[] = []): Promise<number | undefined> {
        this.close();
        return new Promise((resolve) => {
            this.dialog = { title, body, answers, resolve };
            this.onChange();
        });
    }

    async confirm(question: string, consequence: string, yes: string): Promise<boolean> {
        return (await this.ask(question, () => html`<p>${consequence}</p>`, [yes])) === 0;
    }

    close(answer?: number): void {
        this.dialog?.resolve(answer);
        this.dialog = undefined;
        this.onChange();
    }

    render(say: Texts): unknown {
        if (!this.dialog) return nothing;
        const { title, body, answers } = this.dialog;
        const buttons = answers.map(
            (words, index) => html`<button class="primary" @click=${() => this.close(index)}>${words}</button>`,
        );
        const onKey = (event: KeyboardEvent) => event.key === "Escape" && this.close();
        return keyed(
            this.dialog,
            html`<div class="backdrop" tabindex="-1" @keydown=${onKey}>
                <dialog open class="card" aria-label=${title}>
                    <h2>${title}</h2>
                    <div>${body()}</div>
                    <footer>
                        <button ${ref(focusSoon)} @click=${() => this.close()}>
                            ${answers.length ? say.cancel : say.close}
                        </button>
                        ${buttons}
                    </footer>
                </dialog>
            </div>`,
        );
    }
}

/** Focus an element once Lit has put it into the page. */
export function focusSoon(element: Element | undefined): void {
    queueMicrotask(() => (element as HTMLElement | undefined)?.focus({ preventScroll: true }));
}
