// What both pages have: a language, notices, dialogs, a way to the server, and one template that is rendered anew.
import { html, render, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { connect } from "table/common/connection.js";
import { Dialogs, focusSoon } from "table/common/dialogs.js";
import { explain } from "table/common/errors.js";
import { guardGestures } from "table/common/gestures.js";
import { type Language, pickLanguage } from "table/common/language.js";
import { Notices } from "table/common/notices.js";
import { load, store } from "table/common/storage.js";
import { en } from "./texts/en.js";
import { fr } from "./texts/fr.js";

const TEXTS = { en, fr };

/** The one last chosen here, or else the first of the browser's that the page has. */
export let language = pickLanguage([load("language"), ...navigator.languages]);
export let say = TEXTS[language];
export let apiKey = load("key", "sessionStorage");

/** The script is served from `playground/`, under whatever prefix the API has. */
export const server = new URL("..", import.meta.url).href.replace(/\/$/, "");
export const notices = new Notices(update);
export const dialogs = new Dialogs(update);
export const skerry = connect({ url: server, notices, say: () => say, fetch: fetchWithKey });

let page = { view: (): unknown => "", onLanguage: () => {} };
let keyAsked: Promise<void> | undefined;

/** Show a page. `onLanguage` fetches the server's words, at once and whenever another language is chosen. */
export function mount(view: () => unknown, onLanguage: () => void): void {
    page = { view, onLanguage };
    guardGestures(document);
    onLanguage();
    update();
}

/** Render the page again. It waits for the current event, so that it never runs inside itself. */
export function update(): void {
    queueMicrotask(() => {
        document.documentElement.lang = language;
        render(
            html`<div ?inert=${dialogs.isOpen}>${page.view()}</div>
                ${notices.render(say)}${dialogs.render(say)}`,
            document.body,
        );
    });
}

export function showError(error: unknown, retry?: () => void): void {
    notices.show("trouble", { ...explain(error, say), remedies: retry && { [say.tryAgain]: retry } });
}

/** The value of the field that an event comes from. */
export function valueOf(event: Event): string {
    return (event.target as HTMLInputElement).value;
}

/** A `<select>` of values, each with its title. */
export function menu(
    name: string,
    label: string,
    titles: [string, string][],
    chosen: string,
    choose: (value: string) => void,
): TemplateResult {
    const options = titles.map(
        ([value, title]) => html`<option value=${value} .selected=${value === chosen}>${title}</option>`,
    );
    return html`<select
        name=${name}
        aria-label=${label}
        @change=${(event: Event) => (choose(valueOf(event)), update())}
    >
        ${options}
    </select>`;
}

export function languageMenu(): TemplateResult {
    return menu("language", say.language, Object.entries({ en: "English", fr: "Français" }), language, (chosen) => {
        language = chosen as Language;
        say = TEXTS[language];
        store("language", language);
        page.onLanguage();
    });
}

export function logo(subtitle = ""): TemplateResult {
    return html`<h1 slot="title">
        <a href="${server}/#new"><img src="${server}/playground/icon.svg" alt="Skerry" /><span>Skerry</span></a>
        <small>${subtitle}</small>
    </h1>`;
}

async function fetchWithKey(url: string, init: RequestInit): Promise<Response> {
    for (;;) {
        const sent = apiKey;
        const headers = new Headers(init.headers);
        if (sent) headers.set("Authorization", `Bearer ${sent}`);
        const response = await fetch(url, { ...init, headers });
        if (response.status !== 401) return response;
        if (apiKey === sent) await askForKey();
    }
}

/** Ask for an API key, which is kept until the tab closes. */
export function askForKey(): Promise<void> {
    return (keyAsked ??= new Promise((resolve) => {
        const use = (event: SubmitEvent) => {
            event.preventDefault();
            apiKey = `${new FormData(event.target as HTMLFormElement).get("key")}`.trim();
            store("key", apiKey, "sessionStorage");
            (event.target as HTMLFormElement).reset();
            notices.dismiss("key");
            keyAsked = undefined;
            resolve();
        };
        const form = html`<form @submit=${use}>
            <input name="key" type="password" required pattern="\\s*[!-~]+\\s*" title=${say.key} ${ref(focusSoon)} />
            <button>${say.useKey}</button>
        </form>`;
        notices.dismiss("waiting");
        notices.show("key", { message: apiKey ? say.keyRefused : say.keyNeeded, form });
    }));
}
