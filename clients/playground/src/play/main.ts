// Shows what the address asks for: `#new`, a stored game by its key, or an online game as `#<game>/<invitation>`.
// With none of them, it is the last game played.
import { html, nothing } from "lit";
import type { AnyGame } from "skerry-client";
import { language, languageMenu, logo, mount, notices, say, showError, skerry, update } from "../common/page.js";
import { setupForm } from "./setup.js";
import { shelf } from "./shelf.js";
import { addressOf, type Entry, entryAt, storedGames } from "./stored.js";
import { table } from "./table.js";

let games: AnyGame[] = [];
let isSealing = false;
let entry: Entry | undefined;

async function describeGames(): Promise<void> {
    const asked = language;
    try {
        const [listed, health] = await Promise.all([skerry.listGames(), skerry.health()]);
        const described = await Promise.all(
            listed.games.map(({ id }) => skerry.game(id).describe({ language: asked })),
        );
        if (asked === language) [games, isSealing] = [described, !!health.store];
        update();
    } catch (error) {
        showError(error, describeGames);
    }
}

function followAddress(): void {
    const address = location.hash.slice(1);
    entry = address ? entryAt(address) : storedGames()[0];
    notices.dismiss("trouble");
    if (!entry && address.startsWith("game")) notices.show("trouble", { message: say.notHere });
    history.replaceState(null, "", `#${entry ? addressOf(entry) : "new"}`);
    update();
}

function view(): unknown {
    const { name, title = name } = games.find(({ id }) => id === entry?.saved?.game) ?? {};
    document.title = title ? `${title} · Skerry` : "Skerry";
    if (entry) return games.length ? table(entry, title) : nothing;
    return html`<header class="bar">${logo()}<a href="docs">${say.api}</a>${languageMenu()}</header>
        <main id="home" class="page" ?hidden=${!games.length}>
            <hgroup>
                <h2>${say.welcome}</h2>
                <p>${say.lead}</p>
            </hgroup>
            ${setupForm(games, isSealing)}${shelf(games)}
        </main>`;
}

addEventListener("hashchange", followAddress);
followAddress();
mount(view, describeGames);
