// The symbols and dream cards, borrowed from the picture of a finished game. With five players it shows every one.
import type { IslandsDream, IslandsGame } from "skerry-client";
import { icon, parseSvg } from "table/common/dom.js";
import { language, skerry } from "../common/page.js";
import type { Mark } from "./sheet.js";

const artwork = document.getElementById("artwork") as HTMLElement;

export async function fetchArtwork({ max_players: players }: IslandsGame): Promise<void> {
    const bots = Array.from({ length: players }, (_, seat) => ({ seat, bot: "random" as const }));
    const { state: opening } = await skerry.islands.new({ players, seed: "artwork" });
    const { state } = await skerry.islands.advance({ state: opening, bots });
    artwork.replaceChildren(parseSvg(await skerry.islands.render({ state, language })));
}

export function symbolIcon(mark: Mark): SVGSVGElement {
    const figure = icon("-21 -21 42 42", artwork.querySelectorAll(`defs > [id$="-${mark}"]`));
    figure.firstElementChild?.removeAttribute("id");
    return figure;
}

/** A dream's card, and its name and rule in words. */
export function dreamCard({ tiles }: IslandsGame, dream: IslandsDream): { card: SVGSVGElement; words: string } {
    const id = tiles.find((tile) => tile.dream === dream)?.id;
    const part = artwork.querySelector(`[data-part="dream"][data-tile="${id}"]`) as SVGGElement;
    const outline = part.querySelector("[data-outline]");
    const box = ["x", "y", "width", "height"].map((name) => outline?.getAttribute(name)).join(" ");
    return {
        card: icon(box, [part.querySelector("g") as Node]),
        words: part.querySelector("title")?.textContent ?? "",
    };
}
