import { SkerryError } from "skerry-client";
import { byId, make } from "./dom.js";

/** Say what went wrong, with a button for what can be done about it. */
export function showTrouble(words: string, remedy?: { label: string; act(): void }): void {
    const buttons = [make("button", { onclick: clearTrouble }, "Dismiss")];
    if (remedy) buttons.unshift(make("button", { onclick: remedy.act }, remedy.label));
    byId("trouble").replaceChildren(make("p", { className: "notice" }, make("span", {}, words), ...buttons));
}

export function clearTrouble(): void {
    byId("trouble").replaceChildren();
}

export function causeOf(error: unknown): string {
    return error instanceof SkerryError ? error.detail : error instanceof Error ? error.message : String(error);
}
