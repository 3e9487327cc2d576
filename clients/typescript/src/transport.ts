import { RefusedError, SkerryError } from "./errors.js";

export interface SkerryOptions {
    /** One of the server's `SKERRY_API_KEYS`, if it has any. */
    apiKey?: string | undefined;
    /** Used in place of the global `fetch`, to add retries or headers for one. */
    fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

export interface CallOptions {
    /** Cancels the call. Without one, the call gives up after 30 seconds. */
    signal?: AbortSignal | undefined;
}

const TIMEOUT_MS = 30_000;

/** Carries a request to Skerry: a POST if it has a body, and otherwise a GET. */
export class Transport {
    constructor(
        private readonly url: string,
        private readonly options: SkerryOptions,
    ) {}

    async json<Answer>(path: string, body: object | undefined, options?: CallOptions): Promise<Answer> {
        const response = await this.send(path, body, options);
        const text = await response.text();
        const answer = parsed(text);
        if (!answer) throw unexpected(response, text);
        return answer as Answer;
    }

    async text(path: string, body: object | undefined, options?: CallOptions): Promise<string> {
        return (await this.send(path, body, options)).text();
    }

    private async send(path: string, body: object | undefined, options?: CallOptions): Promise<Response> {
        const { apiKey, fetch = globalThis.fetch } = this.options;
        const response = await fetch(this.url.replace(/\/+$/, "") + path, {
            method: body ? "POST" : "GET",
            body: body ? JSON.stringify(body) : null,
            headers: {
                ...(body ? { "Content-Type": "application/json" } : {}),
                ...(apiKey ? { Authorization: `Bearer ${apiKey}` } : {}),
            },
            signal: options?.signal ?? AbortSignal.timeout(TIMEOUT_MS),
        });
        if (response.ok) return response;
        const text = await response.text();
        const problem = parsed(text);
        if (!isProblem(problem)) throw unexpected(response, text);
        throw new (response.status === 409 ? RefusedError : SkerryError)(problem);
    }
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
function unexpected({ status, statusText }: Response, text: string): SkerryError {
    const detail = `The answer (HTTP ${status}) is not Skerry's: ${text.slice(0, 200)}`;
    return new SkerryError({ title: statusText, status, code: "unexpected_answer", detail });
}
