// Which language the page speaks: the one last chosen here, or else the first of the browser's that it has.
import { byId } from "./dom.js";
import { keep, recall } from "./storage.js";
import { en } from "./texts/en.js";
import { fr } from "./texts/fr.js";

const TEXTS = { en, fr };

export type Language = keyof typeof TEXTS;

const wanted = [recall("language"), ...navigator.languages.map((tag) => tag.toLowerCase().split("-")[0])];

export let language = wanted.find((tag): tag is Language => Object.hasOwn(TEXTS, tag ?? "")) ?? "en";

/** The page's own words. All words about a game come from the server. */
export let say = TEXTS[language];

/** Put the page into its language, now and whenever another is chosen. `show` does so for what scripts made. */
export function speak(show: () => void): void {
    const choice = byId<HTMLSelectElement>("language");
    const fill = () => {
        document.documentElement.lang = choice.value = language;
        for (const element of document.querySelectorAll<HTMLElement>("[data-text], [data-label]")) {
            const { text, label } = element.dataset as Record<string, keyof typeof say>;
            if (text) element.textContent = `${say[text]}`;
            if (label) element.setAttribute("aria-label", (element.title = `${say[label]}`));
        }
        show();
    };
    choice.onchange = () => {
        language = choice.value as Language;
        say = TEXTS[language];
        keep("language", language);
        fill();
    };
    fill();
}
