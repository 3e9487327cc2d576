// The screen of a game: `<skerry-table>`, with the playground's own items in its slots.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import type { ChangeDetail, SkerryTableEvents } from "table/api.js";
import { focusSoon } from "table/common/dialogs.js";
import { load, store } from "table/common/storage.js";
import { apiKey, askForKey, dialogs, language, languageMenu, logo, menu, say, server, update } from "../common/page.js";
import type { Entry } from "./stored.js";

let pace = [load("pace")].find((stored) => Object.hasOwn(say.paces, stored ?? "")) ?? "450";
let latest: ChangeDetail | undefined;
let copied: string | undefined;

export function table(entry: Entry, title: string | undefined): unknown {
    const { key, saved, isUnstored } = entry;
    const sealed = saved && "invitation" in saved ? saved : undefined;
    const local = isUnstored && saved && "seats" in saved ? saved : undefined;
    const onError = ({ detail }: SkerryTableEvents["skerry-error"]) => detail.code === "bad_api_key" && askForKey();
    return keyed(
        key,
        html`<skerry-table
            remember=${key}
            pace=${pace}
            .game=${saved?.game}
            .ticket=${sealed?.invitation}
            .record=${local}
            .seats=${local?.seats}
            .apiKey=${apiKey}
            @skerry-change=${({ detail }: SkerryTableEvents["skerry-change"]) => (latest = detail)}
            @skerry-error=${onError}
            ${ref(focusSoon)}
        >
            ${logo(title)} ${menuItems(!!sealed)} ${sealed ? html`<div slot="lobby">${invitation()}</div>` : nothing}
            <button slot="again" class="primary" @click=${() => (location.hash = "new")}>${say.playAgain}</button>
        </skerry-table>`,
    );
}

function menuItems(isOnline: boolean): TemplateResult {
    const paces = Object.entries(say.paces).reverse();
    const invite = html`<button id="invite" @click=${() => showDialog(say.invite, invitation)}>${say.invite}</button>`;
    return html`<div slot="menu">
        ${isOnline ? invite : nothing}
        <a href="#new">${say.newGame}</a>
        <label>${say.language}${languageMenu()}</label>
        <label>${say.pace}${menu("pace", say.pace, paces, pace, (chosen) => store("pace", (pace = chosen)))}</label>
        <button id="request" @click=${showRequest}>${say.request}</button>
        <a href="docs">${say.api}</a>
    </div>`;
}

/** Open a dialog of the page, and then give the keys back to the table. */
async function showDialog(title: string, body: () => unknown): Promise<void> {
    await dialogs.ask(title, body);
    document.querySelector("skerry-table")?.focus();
}

function invitation(): TemplateResult {
    return html`<p><small>${say.inviteNote}</small></p>
        ${copyable(location.href, "link")}`;
}

/** A text with a Copy button. Without HTTPS there is no clipboard to write to, and the text is only selected. */
function copyable(text: string, id: string): TemplateResult {
    const copy = async (event: Event) => {
        getSelection()?.selectAllChildren((event.target as Element).previousElementSibling as Element);
        copied = await navigator.clipboard?.writeText(text).then(
            () => text,
            () => undefined,
        );
        update();
    };
    return html`<div class="copyable">
        <code id=${id} tabindex="0">${text}</code
        ><button @click=${copy}>${copied === text ? say.copied : say.copy}</button>
    </div>`;
}

/** Show the game as a curl command. A replay holds the seed, so it shows only when it is asked for. */
function showRequest(): void {
    if (!latest) return;
    const { state } = latest.view;
    const { game, ...record } = latest.record ?? {};
    let isReplay = false;
    const toggle = () => ((isReplay = !isReplay), update());
    void showDialog(say.request, () => {
        const command = isReplay ? curl(`${game}/replay`, record) : curl(`${state.game}/render`, { state });
        const choice = html`<label class="check"
            ><input type="checkbox" @change=${toggle} />${say.requestSecret}</label
        >`;
        return html`<p>${say.requestNote}</p>
            ${game ? choice : nothing}${copyable(command, "command")}`;
    });
}

/** The API key is left to a variable. */
function curl(route: string, body: object): string {
    const quoted = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;
    return [
        `curl ${quoted(`${server}/v1/games/${route}`)}`,
        ...(apiKey ? ['-H "Authorization: Bearer $SKERRY_KEY"'] : []),
        "-H 'Content-Type: application/json'",
        `-d ${quoted(JSON.stringify({ ...body, language }))}`,
    ].join(" \\\n  ");
}
