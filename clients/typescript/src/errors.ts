import type { Problem } from "./generated/types.js";

/** Any answer but a success. Act on `code`. */
export class SkerryError extends Error {
    override name = "SkerryError";
    /** The HTTP status. */
    readonly status: number;
    /** Stable, such as `invalid_request`. It is `unexpected_answer` if something other than Skerry answered. */
    readonly code: string;
    /** What a player or programmer can do about it. */
    readonly detail: string;

    /** @param problem The whole answer, with the `errors` of a bad request or the `index` of a replay's bad move. */
    constructor(readonly problem: Problem) {
        super(`${problem.code}: ${problem.detail}`);
        this.status = problem.status;
        this.code = problem.code;
        this.detail = problem.detail;
    }
}

/** The rules refuse the action. `code` says why, and `detail` says it to the player. */
export class RefusedError extends SkerryError {
    override name = "RefusedError";
}
