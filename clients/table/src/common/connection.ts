// Any request to Skerry can safely be sent again, so the client waits out a lost connection. Notices say so meanwhile.
import { type Retry, Skerry, SkerryError } from "skerry-client";
import type { Explanation } from "./errors.js";
import type { Texts } from "./language.js";
import type { Notices } from "./notices.js";

const SLOW_MS = 2_000;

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
        const showSlow = () => notices.show("waiting", { message: say().slow, stays: true });
        const slow = setTimeout(() => signal?.aborted || notices.has("waiting") || showSlow(), SLOW_MS);
        const response = await send(address, init).finally(() => clearTimeout(slow));
        signal?.throwIfAborted();
        answers++;
        if (response.ok) outage = "";
        notices.dismiss("waiting");
        return response;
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

/** A browser reports a refused origin just as it does a dead server. But any origin may read a live one's script. */
function servesScript(url: string): Promise<boolean> {
    return fetch(`${url}/skerry-table.js`, { method: "HEAD", cache: "no-store" }).then(
        (response) => response.ok,
        () => false,
    );
}
