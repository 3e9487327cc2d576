// The screen of a game: `<skerry-table>`, with the playground's own items in its slots.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import type { AnySealedTurn } from "skerry-client";
import type { ChangeDetail, SkerryTableEvents } from "table/api.js";
import { copyable } from "table/common/copyable.js";
import { focusSoon } from "table/common/dialogs.js";
import { load, store } from "table/common/storage.js";
import {
    apiKey,
    askForKey,
    dialogs,
    language,
    languageMenu,
    logo,
    menu,
    say,
    server,
    showError,
    update,
} from "../common/page.js";
import { change, fillFrom } from "./form.js";
import { createOnline, settingsOf } from "./online.js";
import { qrCode } from "./qr.js";
import { type Entry, markHistory } from "./stored.js";

let pace = [load("pace")].find((stored) => Object.hasOwn(say.paces, stored ?? "")) ?? "450";
let latest: (ChangeDetail & { key: string }) | undefined;
let isCreating = false;

/** Return what the table last told of this game. */
export function shownAt({ key }: Entry): ChangeDetail | undefined {
    return latest?.key === key ? latest : undefined;
}

export function table(entry: Entry, title: string | undefined): unknown {
    const { key, saved, isUnstored } = entry;
    const sealed = saved && "invitation" in saved ? saved : undefined;
    const local = isUnstored && saved && "seats" in saved ? saved : undefined;
    const onError = ({ detail }: SkerryTableEvents["skerry-error"]) => detail.code === "bad_api_key" && askForKey();
    const onChange = ({ detail }: SkerryTableEvents["skerry-change"]) => {
        latest = { ...detail, key };
        markHistory(entry);
        update();
    };
    const { seatLink } = shownAt(entry) ?? {};
    return keyed(
        key,
        html`<skerry-table
            remember=${key}
            pace=${pace}
            .game=${saved?.game}
            .ticket=${sealed?.invitation}
            .record=${local}
            .seats=${local?.seats}
            .forced=${local?.playsForced}
            .apiKey=${apiKey}
            @skerry-change=${onChange}
            @skerry-error=${onError}
            ${ref(focusSoon)}
        >
            ${logo(title)} ${menuItems(!!sealed)} ${sealed ? html`<div slot="lobby">${invitation()}</div>` : nothing}
            ${seatLink ? html`<div slot="device">${guard([seatLink, say], () => qrCode(seatLink, say.qrCode))}</div>` : nothing}
            <button slot="again" class="primary" ?disabled=${isCreating} @click=${() => playAgain(entry)}>
                ${say.playAgain}
            </button>
        </skerry-table>`,
    );
}

/** After an online game, create another like it. After one on this device, go to the form, filled in as that one was. */
async function playAgain({ saved }: Entry): Promise<void> {
    if (saved && "seats" in saved) {
        fillFrom(saved);
        change();
        location.hash = "new";
    } else if (saved && latest) {
        isCreating = true;
        update();
        const settings = settingsOf(latest.view as AnySealedTurn, latest.record?.setup?.options);
        await createOnline(saved.game, settings).catch(showError);
        isCreating = false;
        update();
    }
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
        ${copyable(location.href, "link", say, update)}`;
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
            ${game ? choice : nothing}${copyable(command, "command", say, update)}`;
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
