// Generated from openapi.yaml by scripts/generate_clients.py. Do not edit.
import { Routes } from "./generated/routes.js";
import { Transport } from "./transport.js";
export { RefusedError, SkerryError } from "./errors.js";
/** A Skerry server. A method resolves to its answer, or rejects with a `SkerryError`. */
export class Skerry extends Routes {
    /** @param url Where Skerry is, without `/v1`. In a page that Skerry serves, `""` will do. */
    constructor(url = "http://127.0.0.1:8000", options = {}) {
        super(new Transport(url, options));
    }
}
