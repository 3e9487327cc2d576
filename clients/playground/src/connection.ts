// The way to the server. Every request of the playground can safely be sent again, so this waits out a lost
// connection and asks for an API key, and the rest of the page never hears of either.
import { Skerry } from "skerry-client";
import { byId } from "./dom.js";
import { keep, recall } from "./storage.js";

const TIMEOUT_MS = 20_000;
const RETRY_MS = 3_000;
const GATEWAY_ERRORS = [502, 503, 504];

let key = recall("key", "sessionStorage");
let keyAsked: Promise<void> | undefined;
const lastBodies = new Map<string, string>();

export const skerry = new Skerry("", { fetch: persist });

/** The last request to a route, as a shell command. The API key is left to a variable. */
export function curl(game: string, route: string): string {
    const path = `/v1/games/${game}/${route}`;
    const quoted = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;
    return [
        `curl ${quoted(location.origin + path)}`,
        ...(key ? ['-H "Authorization: Bearer $SKERRY_KEY"'] : []),
        "-H 'Content-Type: application/json'",
        `-d ${quoted(lastBodies.get(path) ?? "")}`,
    ].join(" \\\n  ");
}

async function persist(path: string, init: RequestInit): Promise<Response> {
    if (typeof init.body === "string") lastBodies.set(path, init.body);
    for (;;) {
        const sentKey = key;
        const response = await attempt(path, init).catch(() => undefined);
        const lost = !response || GATEWAY_ERRORS.includes(response.status);
        byId("lost").hidden = !lost;
        if (lost) await timeToRetry();
        else if (response.status !== 401) return response;
        else if (key === sentKey) await (keyAsked ??= askForKey());
    }
}

/** The body is read here, as a connection can break in the middle of it. */
async function attempt(path: string, init: RequestInit): Promise<Response> {
    const headers = new Headers(init.headers);
    if (key) headers.set("Authorization", `Bearer ${key}`);
    const response = await fetch(path, { ...init, headers, signal: AbortSignal.timeout(TIMEOUT_MS) });
    return new Response(await response.text(), response);
}

function timeToRetry(): Promise<unknown> {
    const over = new AbortController();
    return new Promise((resolve) => {
        setTimeout(resolve, RETRY_MS);
        byId("retry").addEventListener("click", resolve, { signal: over.signal });
    }).finally(() => over.abort());
}

function askForKey(): Promise<void> {
    const form = byId<HTMLFormElement>("key-form");
    const input = byId<HTMLInputElement>("key");
    byId("key-asked").textContent = key ? "The server refuses that key. Try another:" : "This server needs an API key:";
    form.reset();
    form.hidden = false;
    input.focus();
    return new Promise((resolve) => {
        form.onsubmit = (event) => {
            event.preventDefault();
            key = input.value.trim();
            keep("key", key, "sessionStorage");
            form.hidden = true;
            keyAsked = undefined;
            resolve();
        };
    });
}
