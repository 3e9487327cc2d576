// Generated from openapi.yaml by scripts/generate_clients.py. Do not edit.
/** A try that failed, and will be made again. */
export interface Retry {
    /** How many tries have failed, from 1. */
    failures: number;
    /** A `SkerryError` if something answered, and otherwise what `fetch` rejected with. */
    error: Error;
    /** The pause before the next try, in milliseconds. */
    waitMs: number;
    /** Ends the pause, for a "Try again" button. */
    now(): void;
}
/** Whether trying again soon may help. `fetch` rejects with a TypeError when the connection fails. */
export declare function isTemporary(error: unknown): error is Error;
/** The pause after so many failures. It doubles, and is partly random so that clients don't all come back at once. */
export declare function backOffMs(failures: number): number;
/** The pause that an answer asks for, as seconds or as a date. It is 0 if it asks for none. */
export declare function retryAfterMs(response: Response | undefined): number;
/** Sleeps, and rejects as soon as `signal` aborts. `started` is given a function that ends the sleep early. */
export declare function pause(ms: number, signal?: AbortSignal, started?: (end: () => void) => void): Promise<void>;
/** Runs one try, with a signal that aborts when `signal` does or the time is up. Safari 16 has no `AbortSignal.any`. */
export declare function within<T>(ms: number, signal: AbortSignal | undefined, run: (signal: AbortSignal) => Promise<T>): Promise<T>;
/** Calls `then` once `signal` is aborted, and returns the way to stop listening. */
export declare function whenAborted(signal: AbortSignal | undefined, then: (reason: unknown) => void): () => void;
