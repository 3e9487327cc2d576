// Generated from openapi.yaml by scripts/generate_clients.py. Do not edit.
import { type Retry } from "./retrying.js";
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
type Fields = {
    body?: object;
    query?: Record<string, string | number | undefined>;
};
/** Carries a request to Skerry, and again if it fails on the way. */
export declare class Transport {
    private readonly url;
    private readonly options;
    constructor(url: string, options: SkerryOptions);
    json<Value>(path: string, fields: Fields, options?: CallOptions): Promise<Value>;
    text(path: string, fields: Fields, options?: CallOptions): Promise<string>;
    private send;
    /** Sends the request, and reads the whole answer, since a connection can break in the middle of it. */
    private tryOnce;
    private headers;
}
export {};
