// Creating an online game.
import type { AnySealedNewRequest, AnySealedTurn } from "skerry-client";
import { skerry } from "../common/page.js";

/** Create a sealed game, and go to its invitation. */
export async function createOnline(game: string, settings: AnySealedNewRequest): Promise<void> {
    const { ticket } = await skerry.game(game).sealed.new({ ...settings, forced: true });
    location.hash = `${game}/${ticket}`;
}

/** Return the settings of a finished game, but for its seed and who began. */
export function settingsOf({ match }: AnySealedTurn, options: object | undefined): AnySealedNewRequest {
    const bots = match.seats.flatMap(({ seat, bot }) => (bot ? [{ seat, bot }] : []));
    return { players: match.seats.length, options: { ...options }, bots, seconds_to_move: match.seconds_to_move };
}
