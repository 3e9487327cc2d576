// Generated from openapi.yaml by scripts/generate_clients.py. Do not edit.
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
/** Carries a request to Skerry: a POST if it has a body, and otherwise a GET. */
export declare class Transport {
    private readonly url;
    private readonly options;
    constructor(url: string, options: SkerryOptions);
    json<Answer>(path: string, body: object | undefined, options?: CallOptions): Promise<Answer>;
    text(path: string, body: object | undefined, options?: CallOptions): Promise<string>;
    private send;
}
