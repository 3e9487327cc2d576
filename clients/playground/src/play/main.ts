// Shows what the address asks for: `#new`, a stored game by its key, or an online game as `#<game>/<invitation>`.
// With none of them, it is the last game played.
import { html, nothing } from "lit";
import type { AnyGame } from "skerry-client";
import { isSeatLink } from "table/common/links.js";
import {
    language,
    languageMenu,
    logo,
    mount,
    notices,
    say,
    server,
    showError,
    skerry,
    update,
} from "../common/page.js";
import { loadButton } from "./files.js";
import { setupForm } from "./setup.js";
import { isAwaited, shelf } from "./shelf.js";
import { newsOf, watchOnly } from "./standings.js";
import { addressOf, type Entry, entryAt, markHistory, storedGames, wasDeleted } from "./stored.js";
import { shownAt, table } from "./table.js";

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
        if (asked === language) [games, isSealing] = [described, (health.store?.backend ?? "none") !== "none"];
        update();
    } catch (error) {
        showError(error, describeGames);
    }
}

function followAddress(): void {
    if (isSeatLink()) return; // the table's script takes the seat out of it, and tells of the address that is left
    const [address, isDeleted] = [location.hash.slice(1), wasDeleted()];
    entry = isDeleted ? undefined : address ? entryAt(address) : storedGames()[0];
    notices.dismiss("trouble");
    if (isDeleted) notices.show("trouble", { message: say.wasDeleted });
    else if (!entry && address.startsWith("game")) notices.show("trouble", { message: say.notHere });
    history.replaceState(null, "", `#${entry ? addressOf(entry) : "new"}`);
    if (entry) markHistory(entry);
    update();
}

/** Set the tab's title and icon, which say whether the player is to move. */
function labelTab(yourTurn: string | false | undefined, title?: string): void {
    document.title = [yourTurn && `● ${yourTurn}`, title, "Skerry"].filter(Boolean).join(" · ");
    const link = document.querySelector("link[rel=icon]") as HTMLLinkElement;
    const href = `${server}/playground/${yourTurn ? "icon-turn" : "icon"}.svg`;
    if (link.href !== href) link.href = href;
}

function tableView(entry: Entry): unknown {
    const { name, title = name } = games.find(({ id }) => id === entry.saved?.game) ?? {};
    watchOnly([]);
    labelTab(shownAt(entry)?.yourTurn && say.yourTurn, title);
    return games.length ? table(entry, title) : nothing;
}

function homeView(): unknown {
    const entries = storedGames();
    watchOnly(games.length ? entries.filter(({ saved }) => isSealing || (saved && "moves" in saved)) : []);
    const awaited = entries.filter(isAwaited).length;
    labelTab(awaited > 0 && say.yourTurnIn(awaited));
    return html`<header class="bar">${logo()}<a href="docs">${say.api}</a>${languageMenu()}</header>
        <main id="home" class="page" ?hidden=${!games.length}>
            ${shelf(entries, games)}
            <hgroup>
                <h2>${say.welcome}</h2>
                <p>${say.lead}</p>
            </hgroup>
            ${setupForm(games, isSealing)}
            <footer class="line">${loadButton(games)}<a href="playground/score.html">${say.scorePad}</a></footer>
        </main>`;
}

addEventListener("hashchange", followAddress);
addEventListener("storage", () => (wasDeleted() ? followAddress() : update()));
setInterval(() => !entry && storedGames().some((each) => newsOf(each).deadline) && update(), 1000);
followAddress();
mount(() => (entry ? tableView(entry) : homeView()), describeGames);
