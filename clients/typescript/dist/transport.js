// Generated from openapi.yaml by scripts/generate_clients.py. Do not edit.
import { RefusedError, SkerryError } from "./errors.js";
import { backOffMs, isTemporary, pause, retryAfterMs, within } from "./retrying.js";
const RETRY_FOR_MS = 90_000;
const TIMEOUT_MS = 30_000;
/** Carries a request to Skerry, and again if it fails on the way. */
export class Transport {
    url;
    options;
    constructor(url, options) {
        this.url = url;
        this.options = options;
    }
    async json(path, fields, options) {
        const answer = await this.send(path, fields, options);
        const value = parsed(answer.text);
        if (!value)
            throw unexpected(answer);
        return value;
    }
    async text(path, fields, options) {
        return (await this.send(path, fields, options)).text;
    }
    async send(path, fields, call = {}) {
        const { retryForMs = RETRY_FOR_MS, timeoutMs = TIMEOUT_MS, onRequest, onRetry } = this.options;
        const { signal } = call;
        const request = requestTo(this.url.replace(/\/+$/, "") + path, fields);
        const deadline = performance.now() + (call.retryForMs ?? retryForMs);
        onRequest?.(request);
        for (let failures = 1;; failures++) {
            let answer;
            try {
                answer = await within(call.timeoutMs ?? timeoutMs, signal, (either) => this.tryOnce(request, either));
                if (answer.response.ok)
                    return answer;
                throw errorIn(answer);
            }
            catch (error) {
                if (signal?.aborted || !isTemporary(error))
                    throw error;
                if (!answer && !canBeSent(request.url, this.headers(request)))
                    throw error;
                const waitMs = Math.max(backOffMs(failures), retryAfterMs(answer?.response));
                if (performance.now() + waitMs > deadline)
                    throw error;
                await pause(waitMs, signal, (now) => onRetry?.({ failures, error, waitMs, now }, request));
            }
        }
    }
    /** Sends the request, and reads the whole answer, since a connection can break in the middle of it. */
    async tryOnce(request, signal) {
        const { fetch = globalThis.fetch } = this.options;
        const { url, method, body } = request;
        let response;
        try {
            response = await fetch(url, { method, body, headers: this.headers(request), signal });
        }
        catch (error) {
            throw withCorsHint(error, url);
        }
        return { response, text: await response.text() };
    }
    headers({ body }) {
        const { apiKey } = this.options;
        return {
            ...(body ? { "Content-Type": "application/json" } : {}),
            ...(apiKey ? { Authorization: `Bearer ${apiKey}` } : {}),
        };
    }
}
function requestTo(url, { body, query = {} }) {
    if (body)
        return { method: "POST", url, body: JSON.stringify(body) };
    const given = Object.entries(query).flatMap(([name, value]) => (value == null ? [] : [[name, `${value}`]]));
    return { method: "GET", url: given.length ? `${url}?${new URLSearchParams(given)}` : url, body: null };
}
/** Whether the URL and headers are well formed. `fetch` rejects bad ones just as it does a failed connection. */
function canBeSent(url, headers) {
    try {
        return new Request(url, { headers }).url.startsWith("http");
    }
    catch {
        return false;
    }
}
/** Lists the likely causes of a failed call to another origin, since a browser tells a page none. */
function withCorsHint(error, url) {
    const page = globalThis.location?.origin;
    if (!page || !(error instanceof TypeError) || !/^https?:/i.test(url) || url.startsWith(`${page}/`))
        return error;
    const message = `No answer came from ${url} (${error.message}). The server may be unreachable, may need https, ` +
        `or may refuse this page's origin, ${page}, which its SKERRY_CORS_ORIGINS must allow.`;
    return new TypeError(message, { cause: error });
}
function errorIn(answer) {
    const { status, redirected, url } = answer.response;
    const problem = parsed(answer.text);
    if (!isProblem(problem))
        return unexpected(answer);
    if (redirected && (status === 401 || status === 405)) {
        problem.detail +=
            ` The request was redirected to ${url}, which can turn a POST into a GET and drop the API key.` +
                " Use the server's https URL.";
    }
    return new (status === 409 ? RefusedError : SkerryError)(problem);
}
function parsed(text) {
    try {
        const value = JSON.parse(text);
        return typeof value === "object" ? value : null;
    }
    catch {
        return null;
    }
}
function isProblem(value) {
    return value !== null && ["title", "status", "code", "detail"].every((key) => key in value);
}
/** A proxy's error page, say, or another program at that address. */
function unexpected({ response: { status, statusText }, text }) {
    const detail = `The answer (HTTP ${status}) is not Skerry's: ${text.slice(0, 200)}`;
    return new SkerryError({ title: statusText, status, code: "unexpected_answer", detail });
}
