// Generated from openapi.yaml by scripts/generate_clients.py. Do not edit.
/** Any answer but a success. Act on `code`. */
export class SkerryError extends Error {
    problem;
    name = "SkerryError";
    /** The HTTP status. */
    status;
    /** Stable, such as `invalid_request`. It is `unexpected_answer` if something other than Skerry answered. */
    code;
    /** What a player or programmer can do about it. */
    detail;
    /** @param problem The whole answer, with the `errors` of a bad request or the `index` of a replay's bad move. */
    constructor(problem) {
        super(`${problem.code}: ${problem.detail}`);
        this.problem = problem;
        this.status = problem.status;
        this.code = problem.code;
        this.detail = problem.detail;
    }
}
/** The rules refuse the action. `code` says why, and `detail` says it to the player. */
export class RefusedError extends SkerryError {
    name = "RefusedError";
}
