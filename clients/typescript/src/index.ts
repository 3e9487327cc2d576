import { Routes } from "./generated/routes.js";
import { type SkerryOptions, Transport } from "./transport.js";

export { RefusedError, SkerryError } from "./errors.js";
export type * from "./generated/types.js";
export type { AnyRoutes, EntdeckerRoutes, IslandsRoutes } from "./generated/routes.js";
export type { AnySealedRoutes, EntdeckerSealedRoutes, IslandsSealedRoutes } from "./generated/routes.js";
export type { Retry } from "./retrying.js";
export type { CallOptions, SkerryOptions, SkerryRequest } from "./transport.js";
export type { WaitOptions } from "./waiting.js";

/** A Skerry server. A method resolves to its answer, or rejects with a `SkerryError`. */
export class Skerry extends Routes {
    /** @param url Where Skerry is, without `/v1`. In a page that Skerry serves, `""` will do. */
    constructor(url = "http://127.0.0.1:8000", options: SkerryOptions = {}) {
        super(new Transport(url, options));
    }
}
