// Any request to Skerry can safely be sent again, so the client waits out a lost connection. Notices say so meanwhile.
import { type Retry, Skerry, SkerryError } from "skerry-client";
import type { Explanation } from "./errors.js";
import type { Texts } from "./language.js";
import type { Notices } from "./notices.js";

const SLOW_MS = 2_000;
/** Over HTTP/1.1 a browser has six connections to a server for all its tabs. Only so many may wait for a change. */
const WAITING_PLACES = { shown: 4, hidden: 2 };

export interface Connection {
    url: string;
    notices: Notices;
    say: () => Texts;
    apiKey?: string | undefined;
    /** Used in place of the global `fetch`. */
    fetch?: (url: string, init: RequestInit) => Promise<Response>;
    /** Ends every call, for good. */
    signal?: AbortSignal;
    /** Hears once of each outage. */
    onOutage?: (outage: Explanation) => void;
}

/** Make a client that retries until the server answers. */
export function connect({ url, notices, say, apiKey, fetch: send = fetch, signal, onOutage }: Connection): Skerry {
    let [answers, outage] = [0, ""];

    async function fetchOnce(address: string, init: RequestInit): Promise<Response> {
        signal?.throwIfAborted();
        const isWaiting = new URL(address).searchParams.has("after");
        const response = await (isWaiting
            ? waitIfRoom(address, (url) => send(url, init))
            : watched(send(address, init)));
        signal?.throwIfAborted();
        answers++;
        if (response.ok) outage = "";
        notices.dismiss("waiting");
        return response;
    }

    function watched(call: Promise<Response>): Promise<Response> {
        const showSlow = () => notices.show("waiting", { message: say().slow, stays: true });
        const slow = setTimeout(() => signal?.aborted || notices.has("waiting") || showSlow(), SLOW_MS);
        return call.finally(() => clearTimeout(slow));
    }

    async function onRetry({ error, failures, now }: Retry): Promise<void> {
        const before = answers;
        const isRefused = !answers && failures > 1 && error.name === "TypeError" && (await servesScript(url));
        if (signal?.aborted || answers > before) return;
        const [code, message] = isRefused
            ? ["origin_refused", say().originRefused(location.origin)]
            : error instanceof SkerryError
              ? [error.code, say().busy]
              : ["unreachable", answers ? say().lost : say().unreachable(url)];
        notices.show("waiting", { message, remedies: { [say().tryNow]: now }, stays: true });
        if (outage !== code) onOutage?.({ code, message });
        outage = code;
    }

    return new Skerry(url, { apiKey, fetch: fetchOnce, retryForMs: Infinity, timeoutMs: 20_000, onRetry });
}

/** Send a call that waits for a change if one of the browser's places is free. Otherwise have it answered at once. */
async function waitIfRoom(address: string, send: (url: string) => Promise<Response>): Promise<Response> {
    const url = new URL(address);
    for (let place = WAITING_PLACES[document.hidden ? "hidden" : "shown"]; place > 0; place--) {
        const held = await withLock(`skerry ${url.origin} ${place}`, () => send(address));
        if (held) return held;
    }
    url.searchParams.delete("after");
    return send(url.href);
}

/** Do some work if a lock that all tabs share is free. A page without HTTPS, or in a sandbox, gets no locks. */
async function withLock<Value>(name: string, work: () => Promise<Value>): Promise<Value | undefined> {
    let done: Promise<Value> | undefined;
    await navigator.locks?.request(name, { ifAvailable: true }, (lock) => lock && (done = work())).catch(() => {});
    return done;
}

/** A browser reports a refused origin just as it does a dead server. But any origin may read a live one's script. */
function servesScript(url: string): Promise<boolean> {
    return fetch(`${url}/skerry-table.js`, { method: "HEAD", cache: "no-store" }).then(
        (response) => response.ok,
        () => false,
    );
}
