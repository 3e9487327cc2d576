// The way to the server. Any request can safely be sent again, so this waits out a lost connection and asks for an
// API key, and the rest of the page never hears of either.
import { type Retry, Skerry, type SkerryRequest } from "skerry-client";
import { button, make } from "./dom.js";
import { say } from "./language.js";
import { dismiss, notify } from "./notices.js";
import { keep, recall } from "./storage.js";

const SLOW_MS = 2_000;

let key = recall("key", "sessionStorage");
let keyAsked: Promise<void> | undefined;
const latest = new Map<string, SkerryRequest>();

/** The script is served from `playground/`, under whatever prefix the API has. */
export const skerry = new Skerry(new URL("..", import.meta.url).href, {
    fetch: fetchWithKey,
    retryForMs: Infinity,
    timeoutMs: 20_000,
    onRequest(request) {
        const route = request.url.split("/").at(-1) ?? "";
        latest.delete(route);
        latest.set(route, request);
    },
    onRetry({ now }: Retry) {
        notify("waiting", say.lost, button(say.tryNow, now));
    },
});

/** The latest request to any of these routes, as a shell command. The API key is left to a variable. */
export function curl(...routes: string[]): string {
    const [, request] = [...latest].reverse().find(([route]) => routes.includes(route)) ?? [];
    const quoted = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;
    return [
        `curl ${quoted(request?.url ?? "")}`,
        ...(key ? ['-H "Authorization: Bearer $SKERRY_KEY"'] : []),
        "-H 'Content-Type: application/json'",
        `-d ${quoted(request?.body ?? "")}`,
    ].join(" \\\n  ");
}

async function fetchWithKey(url: string, init: RequestInit): Promise<Response> {
    for (;;) {
        const sent = key;
        const headers = new Headers(init.headers);
        if (sent) headers.set("Authorization", `Bearer ${sent}`);
        const slow = setTimeout(() => document.getElementById("waiting") ?? notify("waiting", say.slow), SLOW_MS);
        const response = await fetch(url, { ...init, headers }).finally(() => clearTimeout(slow));
        dismiss("waiting");
        if (response.status !== 401) return response;
        if (key === sent) await (keyAsked ??= askForKey());
    }
}

function askForKey(): Promise<void> {
    const input = make("input", { type: "password", required: true, pattern: "\\s*[!-~]+\\s*", title: say.key });
    const form = make("form", {}, input, make("button", {}, say.useKey));
    notify("key", key ? say.keyRefused : say.keyNeeded, form);
    input.focus();
    return new Promise((resolve) => {
        form.onsubmit = (event) => {
            event.preventDefault();
            key = input.value.trim();
            keep("key", key, "sessionStorage");
            dismiss("key");
            keyAsked = undefined;
            resolve();
        };
    });
}
