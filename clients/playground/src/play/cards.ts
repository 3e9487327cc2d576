// The cards by which a game is chosen.
import { html, type TemplateResult } from "lit";
import { until } from "lit/directives/until.js";
import type { AnyGame } from "skerry-client";
import { parseSvg } from "table/common/dom.js";
import { language, say, skerry } from "../common/page.js";
import { change } from "./form.js";

const covers = new Map<string, Promise<SVGSVGElement | undefined>>();

export function gameCard(game: AnyGame, isChosen: boolean): TemplateResult {
    const key = `${game.id} ${language}`;
    if (!covers.has(key))
        covers.set(
            key,
            coverOf(game).catch(() => undefined),
        ); // the card does without
    return html`<label class="card">
        <div class="cover">${until(covers.get(key))}</div>
        <strong>
            <input
                type="radio"
                name="game"
                value=${game.id}
                .checked=${isChosen}
                @change=${() => change({ game: game.id })}
            />
            ${game.title}<small>${say.range(game.min_players, game.max_players)}</small>
        </strong>
        ${game.about}
    </label>`;
}

/** Draw a game that bots have played. */
async function coverOf({ id, min_players: players }: AnyGame): Promise<SVGSVGElement> {
    const api = skerry.game(id);
    const bots = Array.from({ length: players }, (_, seat) => ({ seat, bot: "random" as const }));
    const { state: opening } = await api.new({ players, seed: "cover" });
    const { state } = await api.advance({ state: opening, bots });
    const picture = parseSvg(await api.render({ state, language }));
    const { width, height } = picture.viewBox.baseVal;
    const isWide = width > 1.5 * height; // a cutting of it would be a few huge letters
    picture.setAttribute("preserveAspectRatio", `xMidYMid ${isWide ? "meet" : "slice"}`);
    picture.setAttribute("aria-hidden", "true");
    return picture;
}
