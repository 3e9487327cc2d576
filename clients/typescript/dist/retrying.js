// Generated from openapi.yaml by scripts/generate_clients.py. Do not edit.
import { SkerryError } from "./errors.js";
// 520 to 524 are Cloudflare's, for a server behind it that is down or slow.
const TEMPORARY_STATUSES = [408, 429, 502, 503, 504, 520, 521, 522, 523, 524];
const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 5_000;
/** Whether trying again soon may help. `fetch` rejects with a TypeError when the connection fails. */
export function isTemporary(error) {
    if (error instanceof SkerryError)
        return TEMPORARY_STATUSES.includes(error.status) && error.code !== "store_full";
    const { name = "", cause } = (error ?? {});
    const badCertificate = /CERT|UNABLE_TO_VERIFY/.test(cause?.code ?? ""); // Node says so, but browsers do not
    return ["TypeError", "TimeoutError"].includes(name) && !badCertificate;
}
/** The pause after so many failures. It doubles, and is partly random so that clients don't all come back at once. */
export function backOffMs(failures) {
    return Math.min(FIRST_WAIT_MS * 2 ** (failures - 1), LONGEST_WAIT_MS) * (1 - Math.random() / 2);
}
/** The pause that an answer asks for, as seconds or as a date. It is 0 if it asks for none. */
export function retryAfterMs(response) {
    const asked = response?.headers?.get("Retry-After") ?? "";
    return (/^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now()) || 0;
}
/** Sleeps, and rejects as soon as `signal` aborts. `started` is given a function that ends the sleep early. */
export function pause(ms, signal, started) {
    let stop = () => { };
    return new Promise((resolve, reject) => {
        const timer = setTimeout(resolve, ms);
        const forget = whenAborted(signal, reject);
        stop = () => (clearTimeout(timer), forget());
        started?.(() => resolve());
    }).finally(() => stop());
}
/** Runs one try, with a signal that aborts when `signal` does or the time is up. Safari 16 has no `AbortSignal.any`. */
export async function within(ms, signal, run) {
    const either = new AbortController();
    const timeUp = () => either.abort(new DOMException(`No answer came within ${ms} ms.`, "TimeoutError"));
    const timer = Number.isFinite(ms) ? setTimeout(timeUp, ms) : undefined;
    const forget = whenAborted(signal, (reason) => either.abort(reason));
    try {
        return await run(either.signal);
    }
    catch (error) {
        throw either.signal.reason ?? error; // some browsers reject with an AbortError, whatever the reason
    }
    finally {
        clearTimeout(timer);
        forget();
    }
}
/** Calls `then` once `signal` is aborted, and returns the way to stop listening. */
export function whenAborted(signal, then) {
    const listener = () => then(signal?.reason);
    if (signal?.aborted)
        listener();
    signal?.addEventListener("abort", listener);
    return () => signal?.removeEventListener("abort", listener);
}
