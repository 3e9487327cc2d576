import { en } from "./texts/en.js";
import { fr } from "./texts/fr.js";

/** The table's own words. All words about a game come from the server. */
export const TEXTS = { en, fr };

export type Texts = typeof en;
export type Language = keyof typeof TEXTS;

/** Return the first of these language tags that there are texts for, or else English. */
export function pickLanguage(tags: (string | null | undefined)[]): Language {
    const codes = tags.map((tag) => tag?.trim().toLowerCase().split(/[-_]/)[0] ?? "");
    return codes.find((code): code is Language => Object.hasOwn(TEXTS, code)) ?? "en";
}
