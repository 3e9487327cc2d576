// Generated from openapi.yaml by scripts/generate_clients.py. Do not edit.
import type { Problem } from "./generated/types.js";
/** Any answer but a success. Act on `code`. */
export declare class SkerryError extends Error {
    readonly problem: Problem;
    name: string;
    /** The HTTP status. */
    readonly status: number;
    /** Stable, such as `invalid_request`. It is `unexpected_answer` if something other than Skerry answered. */
    readonly code: string;
    /** What a player or programmer can do about it. */
    readonly detail: string;
    /** @param problem The whole answer, with the `errors` of a bad request or the `index` of a replay's bad move. */
    constructor(problem: Problem);
}
/** The rules refuse the action. `code` says why, and `detail` says it to the player. */
export declare class RefusedError extends SkerryError {
    name: string;
}
