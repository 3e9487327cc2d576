import type { IslandsAction, IslandsEvent, IslandsPhase, IslandsState, IslandsTile, Skerry } from "skerry-client";
import { type Game, part } from "../game.js";
import { capital, spaced, whoWins } from "../words.js";

const ASKED: Partial<Record<IslandsPhase, string>> = {
    choose_pile: "Choose the pile to deal from.",
    hide: "Choose the tile that stays face down.",
    take: "Take a tile.",
    place: "Place the tile on your island.",
    nominate: "Choose who takes next.",
};

export async function islands(skerry: Skerry): Promise<Game<IslandsState, IslandsAction, IslandsEvent>> {
    const description = await skerry.islands.describe();

    function face(id: string, state: IslandsState): string {
        const tile = (state.options.tiles ?? description.tiles).find((tile) => tile.id === id);
        return tile ? shows(tile) : id;
    }

    return {
        description,
        blurb: "Build an island tile by tile, to suit the dreams that you collect. A short game.",
        routes: skerry.islands,
        asked: (view) => ASKED[view.phase] ?? "",

        offer(action, view) {
            switch (action.type) {
                case "choose_pile": {
                    const pile = part("pile", { pile: action.pile });
                    return { label: capital(action.pile), parts: [pile], preview: pile };
                }
                case "hide":
                case "take": {
                    const slot = part("slot", { slot: action.slot });
                    const known = [...view.slots, ...(view.view?.slots ?? [])];
                    const tile = known.find((each) => each.slot === action.slot && each.tile)?.tile;
                    const label = tile ? capital(face(tile, view)) : "Face down";
                    return { label, parts: [slot], preview: slot, explained: view.pile === "dream" && !!tile };
                }
                case "place": {
                    const cell = part("cell", { seat: view.turn, row: view.pile, column: action.column });
                    return { label: `Column ${action.column}`, parts: [cell], preview: part("hand"), lays: true };
                }
                case "nominate":
                    return { label: `Seat ${action.seat}`, parts: [part("player", { seat: action.seat })] };
                default:
                    return { label: JSON.stringify(action) };
            }
        },

        tell(event, state) {
            switch (event.type) {
                case "round_started":
                    return `Round ${event.round}: seat ${event.lookout} is the lookout`;
                case "pile_chosen":
                    return `Seat ${event.seat} deals from the ${event.pile} pile.`;
                case "tile_hidden":
                    return `Seat ${event.seat} keeps one tile face down.`;
                case "tile_taken":
                    return `Seat ${event.seat} takes: ${face(event.tile, state)}.`;
                case "tile_placed":
                    return `Seat ${event.seat} lays it in the ${event.row} row, column ${event.column}.`;
                case "tiles_flipped":
                    return `Seat ${event.seat} flips ${event.tiles.length} lamps to their genies.`;
                case "seat_nominated":
                    return `Seat ${event.seat} lets seat ${event.nominee} take next.`;
                case "tile_discarded":
                    return `Discarded: ${face(event.tile, state)}.`;
                case "game_over":
                    return whoWins(event.winners);
                default:
                    return undefined;
            }
        },

        changed: (event) =>
            event.type === "tile_placed"
                ? part("cell", { seat: event.seat, row: event.row, column: event.column })
                : undefined,
    };
}

function shows(tile: IslandsTile): string {
    return tile.dream ? `dream of ${spaced(tile.dream)}` : tile.symbols?.join(", ") || "bare land";
}
