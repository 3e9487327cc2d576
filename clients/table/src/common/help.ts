import { html } from "lit";
import type { AnyGame } from "skerry-client";
import type { Dialogs } from "./dialogs.js";
import type { Texts } from "./language.js";

/** Open the dialog that teaches a game, and the table. */
export function showHelp(dialogs: Dialogs, { name, title = name, help = [] }: AnyGame, say: Texts): void {
    const topics = [...help, { title: say.usage, text: say.usageText }];
    const paragraphs = (text: string) => text.split("\n").map((paragraph) => html`<p>${paragraph}</p>`);
    void dialogs.ask(title, () =>
        topics.map(
            (topic) =>
                html`<h3>${topic.title}</h3>
                    ${paragraphs(topic.text)}`,
        ),
    );
}
