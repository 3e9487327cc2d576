// What the page has to tell or ask, outside the game.
import { SkerryError } from "skerry-client";
import { button, byId, make } from "./dom.js";
import { deliberate } from "./gestures.js";
import { say } from "./language.js";

type Topic = "waiting" | "trouble" | "storage" | "key";

/** Show a notice, in place of the last one on its topic. */
export function notify(topic: Topic, words: string, ...controls: HTMLElement[]): void {
    dismiss(topic);
    byId("notices").append(make("div", { id: topic, className: "notice" }, make("p", {}, words), ...controls));
}

export function dismiss(topic: Topic): void {
    document.getElementById(topic)?.remove();
}

/** A notice that stays until it is dismissed, or one of its remedies is used. */
export function warn(topic: Topic, words: string, remedies: Record<string, () => void> = {}): void {
    const buttons = Object.entries({ ...remedies, [say.dismiss]: () => {} }).map(([title, remedy]) =>
        button(title, () => {
            dismiss(topic);
            remedy();
        }),
    );
    notify(topic, words, ...buttons);
}

/** An error in a player's words. An answer that is no fault of the request may be a proxy's, and is not quoted. */
export function causeOf(error: unknown): string {
    if (!(error instanceof SkerryError)) return error instanceof Error ? error.message : String(error);
    const failed = error.status >= 500 || error.code === "unexpected_answer";
    return failed ? say.serverFailed(error.status) : `${say.serverRefused} ${error.detail}`;
}

/** Open a dialog. It resolves to the index of the answer chosen, or to nothing if it is just closed. */
export function dialog(title: string, body: (Node | string)[], answers: string[] = []): Promise<number | undefined> {
    const box = make("dialog", { className: "card" });
    const buttons = answers.map((words, index) =>
        button(
            words,
            deliberate(() => box.close(`${index}`)),
            "primary",
        ),
    );
    const close = button(answers.length ? say.cancel : say.close, () => box.close());
    close.autofocus = true;
    box.setAttribute("aria-label", title);
    box.append(make("h2", {}, title), make("div", {}, ...body), make("footer", {}, close, ...buttons));
    document.body.append(box);
    box.showModal();
    return new Promise((resolve) => {
        box.onclose = () => {
            box.remove();
            resolve(box.returnValue ? Number(box.returnValue) : undefined);
        };
    });
}

export async function confirmed(question: string, consequence: string, yes: string): Promise<boolean> {
    return (await dialog(question, [consequence], [yes])) === 0;
}
