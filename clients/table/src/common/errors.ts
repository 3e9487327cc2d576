import { SkerryError } from "skerry-client";
import type { Texts } from "./language.js";

/** An error that the table finds itself. Its message is in the player's language. */
export class TableError extends Error {
    constructor(
        readonly code: string,
        message: string,
    ) {
        super(message);
    }
}

export interface Explanation {
    code: string;
    message: string;
    /** The server's words for a programmer, where they are not in the player's language. */
    english?: string;
}

/** Put an error into the player's language. An answer that may be a proxy's is not quoted. */
export function explain(error: unknown, say: Texts): Explanation {
    if (error instanceof TableError) return { code: error.code, message: error.message };
    if (!(error instanceof SkerryError)) return { code: "unexpected_error", message: say.failed, english: `${error}` };
    const { code, status, detail } = error;
    if (Object.hasOwn(say.problems, code)) return { code, message: say.problems[code as keyof Texts["problems"]] };
    if (status >= 500) return { code, message: say.serverFailed(status) };
    if (code === "unexpected_answer") return { code, message: say.notSkerry(status) };
    const isTranslated = say.tag === "en" || status === 409; // the rules refuse in the language that was asked for
    return isTranslated
        ? { code, message: `${say.serverRefused} ${detail}` }
        : { code, message: say.badRequest, english: detail };
}
