import { RefusedError, SkerryError } from "./errors.js";
import { backOffMs, isTemporary, pause, type Retry, retryAfterMs, within } from "./retrying.js";

export interface SkerryOptions {
    /** One of the server's `SKERRY_API_KEYS`, if it has any. */
    apiKey?: string | undefined;
    /** Used in place of the global `fetch` for each try, to add headers for one. */
    fetch?: (url: string, init: RequestInit) => Promise<Response>;
    /** How long a call goes on trying: 90 seconds by default. With 0 it tries once, and with `Infinity` for ever. */
    retryForMs?: number | undefined;
    /** How long one try waits for its answer: 30 seconds by default. */
    timeoutMs?: number | undefined;
    /** Hears of each call, before its first try. */
    onRequest?: ((request: SkerryRequest) => void) | undefined;
    /** Hears of each pause between two tries, to tell a player that the server is being waited for. */
    onRetry?: ((retry: Retry, request: SkerryRequest) => void) | undefined;
}

export interface CallOptions {
    /** Cancels the call, whether it is in a try or between two. */
    signal?: AbortSignal | undefined;
    /** Replaces the client's `retryForMs` for this call. */
    retryForMs?: number | undefined;
    /** Replaces the client's `timeoutMs` for this call. */
    timeoutMs?: number | undefined;
}

/** A call as it is sent, less its headers. */
export interface SkerryRequest {
    readonly method: "GET" | "POST";
    readonly url: string;
    /** The JSON of a POST. */
    readonly body: string | null;
}

/** What a route sends: a POST's body, or a GET's query. */
type Fields = { body?: object; query?: Record<string, string | number | undefined> };
type Answer = { response: Response; text: string };

const RETRY_FOR_MS = 90_000;
const TIMEOUT_MS = 30_000;

/** Carries a request to Skerry, and again if it fails on the way. */
export class Transport {
    constructor(
        private readonly url: string,
        private readonly options: SkerryOptions,
    ) {}

    async json<Value>(path: string, fields: Fields, options?: CallOptions): Promise<Value> {
        const answer = await this.send(path, fields, options);
        const value = parsed(answer.text);
        if (!value) throw unexpected(answer);
        return value as Value;
    }

    async text(path: string, fields: Fields, options?: CallOptions): Promise<string> {
        return (await this.send(path, fields, options)).text;
    }

    private async send(path: string, fields: Fields, call: CallOptions = {}): Promise<Answer> {
        const { retryForMs = RETRY_FOR_MS, timeoutMs = TIMEOUT_MS, onRequest, onRetry } = this.options;
        const { signal } = call;
        const request = requestTo(this.url.replace(/\/+$/, "") + path, fields);
        const deadline = performance.now() + (call.retryForMs ?? retryForMs);
        onRequest?.(request);
        for (let failures = 1; ; failures++) {
            let answer: Answer | undefined;
            try {
                answer = await within(call.timeoutMs ?? timeoutMs, signal, (either) => this.tryOnce(request, either));
                if (answer.response.ok) return answer;
                throw errorIn(answer);
            } catch (error) {
                if (signal?.aborted || !isTemporary(error)) throw error;
                if (!answer && !canBeSent(request.url, this.headers(request))) throw error;
                const waitMs = Math.max(backOffMs(failures), retryAfterMs(answer?.response));
                if (performance.now() + waitMs > deadline) throw error;
                await pause(waitMs, signal, (now) => onRetry?.({ failures, error, waitMs, now }, request));
            }
        }
    }

    /** Sends the request, and reads the whole answer, since a connection can break in the middle of it. */
    private async tryOnce(request: SkerryRequest, signal: AbortSignal): Promise<Answer> {
        const { fetch = globalThis.fetch } = this.options;
        const { url, method, body } = request;
        let response: Response;
        try {
            response = await fetch(url, { method, body, headers: this.headers(request), signal });
        } catch (error) {
            throw withCorsHint(error, url);
        }
        return { response, text: await response.text() };
    }

    private headers({ body }: SkerryRequest): Record<string, string> {
        const { apiKey } = this.options;
        return {
            ...(body ? { "Content-Type": "application/json" } : {}),
            ...(apiKey ? { Authorization: `Bearer ${apiKey}` } : {}),
        };
    }
}

function requestTo(url: string, { body, query = {} }: Fields): SkerryRequest {
    if (body) return { method: "POST", url, body: JSON.stringify(body) };
    const given = Object.entries(query).flatMap(([name, value]) => (value == null ? [] : [[name, `${value}`]]));
    return { method: "GET", url: given.length ? `${url}?${new URLSearchParams(given)}` : url, body: null };
}

/** Whether the URL and headers are well formed. `fetch` rejects bad ones just as it does a failed connection. */
function canBeSent(url: string, headers: Record<string, string>): boolean {
    try {
        return new Request(url, { headers }).url.startsWith("http");
    } catch {
        return false;
    }
}

/** Lists the likely causes of a failed call to another origin, since a browser tells a page none. */
function withCorsHint(error: unknown, url: string): unknown {
    const page = globalThis.location?.origin;
    if (!page || !(error instanceof TypeError) || !/^https?:/i.test(url) || url.startsWith(`${page}/`)) return error;
    const message =
        `No answer came from ${url} (${error.message}). The server may be unreachable, may need https, ` +
        `or may refuse this page's origin, ${page}, which its SKERRY_CORS_ORIGINS must allow.`;
    return new TypeError(message, { cause: error });
}

function errorIn(answer: Answer): SkerryError {
    const { status, redirected, url } = answer.response;
    const problem = parsed(answer.text);
    if (!isProblem(problem)) return unexpected(answer);
    if (redirected && (status === 401 || status === 405)) {
        problem.detail +=
            ` The request was redirected to ${url}, which can turn a POST into a GET and drop the API key.` +
            " Use the server's https URL.";
    }
    return new (status === 409 ? RefusedError : SkerryError)(problem);
}

function parsed(text: string): object | null {
    try {
        const value: unknown = JSON.parse(text);
        return typeof value === "object" ? value : null;
    } catch {
        return null;
    }
}

function isProblem(value: object | null): value is SkerryError["problem"] {
    return value !== null && ["title", "status", "code", "detail"].every((key) => key in value);
}

/** A proxy's error page, say, or another program at that address. */
function unexpected({ response: { status, statusText }, text }: Answer): SkerryError {
    const detail = `The answer (HTTP ${status}) is not Skerry's: ${text.slice(0, 200)}`;
    return new SkerryError({ title: statusText, status, code: "unexpected_answer", detail });
}
