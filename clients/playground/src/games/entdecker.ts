import type {
    EntdeckerAction,
    EntdeckerCell,
    EntdeckerEvent,
    EntdeckerLandAction,
    EntdeckerPhase,
    EntdeckerStartAction,
    EntdeckerState,
    Skerry,
} from "skerry-client";
import { type Game, type Offer, part } from "../game.js";
import { capital, listed, plural, spaced, whoWins } from "../words.js";

type Recall = Pick<EntdeckerLandAction, "from_tile" | "from_path">;

const ASKED: Partial<Record<EntdeckerPhase, string>> = {
    choose_income: "The wheel! Choose your income.",
    place: "Lay the tile next to your ship.",
    natives: "Natives! You may send a scout to the jungle.",
    score_island: "Choose the island to score next.",
    send_scout: "Choose a jungle path for your scout.",
};
const SIDES = ["north", "east", "south", "west"];

export async function entdecker(skerry: Skerry): Promise<Game<EntdeckerState, EntdeckerAction, EntdeckerEvent>> {
    return {
        description: await skerry.entdecker.describe(),
        blurb: "Sail into a blank map, settle the islands that you find, and scout the jungle. A longer game.",
        routes: skerry.entdecker,
        asked,
        offer,
        tell,
        changed: (event) => (event.type === "tile_placed" || event.type === "cell_filled" ? cell(event) : undefined),
    };
}

/** On a phone the player's gold may be out of sight, so the questions that spend it say how much there is. */
function asked(view: EntdeckerState): string {
    const purse = `You have ${view.players.find((player) => player.seat === view.turn)?.gold} gold`;
    switch (view.phase) {
        case "start":
            return `Choose where your ship starts. ${purse}.`;
        case "buy":
            return `Buy the tiles for this voyage. ${purse}.`;
        case "sail":
            return `${purse} and ${plural(view.voyage?.paid ?? 0, "paid tile")} left. What next?`;
        default:
            return ASKED[view.phase] ?? "";
    }
}

function offer(action: EntdeckerAction, view: EntdeckerState): Offer {
    switch (action.type) {
        case "choose_income":
            return { label: `${action.gold} gold` };
        case "start":
            return { ...price(action), label: at(action), parts: [cell(action)] };
        case "pass":
            return { label: "Pass: no start is open to you" };
        case "buy": {
            const parts = [part("source", { source: action.source })];
            const rank = action.source === "hidden" ? 0 : 1; // as on the picture
            return { group: `How many ${action.source} tiles?`, rank, label: `${action.count}`, parts };
        }
        case "draw": {
            const stack = part("stack", { stack: action.stack });
            return { group: "Draw from a stack", label: `${action.stack}`, parts: [stack], preview: stack };
        }
        case "pick": {
            const pile = part("pattern", { pattern: action.pattern });
            return { group: "Pick a tile", label: capital(action.pattern), parts: [pile], preview: pile };
        }
        case "place": {
            const preview = part("rotation", { edges: action.edges });
            const land = SIDES.filter((_, side) => action.edges[side] === "L").map((side) => capital(side.charAt(0)));
            const label = land.length ? `Land ${land.join(" ")}` : "All sea";
            return { group: `At ${at(action)}`, label, parts: [cell(action), preview], preview, lays: true };
        }
        case "land": {
            const preview = part("supply", { seat: view.turn, unit: action.unit });
            const parts = [...(view.voyage ? [cell(view.voyage)] : []), preview, ...recalled(action)];
            const label = capital(action.unit) + (origin(action) && ` from ${origin(action)}`);
            return { group: `Land on the ${action.side} shore`, label, parts, preview, asksFirst: true };
        }
        case "end_turn":
            return { group: "Stop", label: "End the voyage" };
        case "send_scout": {
            const parts = [part("path", { path: action.path }), ...recalled(action)];
            return { group: origin(action) && `The scout from ${origin(action)}`, label: `Path ${action.path}`, parts };
        }
        case "decline":
            return { group: "Or", label: "Send nobody" };
        case "score_island":
            return { label: `${at(action)}, ${action.side} shore`, parts: [cell(action)] };
        default:
            return { label: JSON.stringify(action) };
    }
}

function price({ fee = 0, tolls = [] }: EntdeckerStartAction): { group: string; rank: number } {
    const total = tolls.reduce((sum, toll) => sum + toll, fee);
    const owed = tolls.flatMap((toll, seat) => (toll ? [`${toll} to seat ${seat}`] : []));
    return { group: total ? `For ${total} gold${owed.length ? `, with ${listed(owed)}` : ""}` : "Free", rank: total };
}

function cell({ x, y }: EntdeckerCell): string {
    return part("cell", { x, y });
}

function at({ x, y }: EntdeckerCell): string {
    return `(${x},\u00a0${y})`;
}

function recalled({ from_tile, from_path }: Recall): string[] {
    return from_tile ? [cell(from_tile)] : from_path ? [part("space", { ...from_path })] : [];
}

function origin({ from_tile, from_path }: Recall): string {
    return from_tile ? at(from_tile) : from_path ? `path ${from_path.path}, space ${from_path.space}` : "";
}

function tell(event: EntdeckerEvent): string | undefined {
    switch (event.type) {
        case "turn_started":
            return `Seat ${event.seat}’s turn`;
        case "income_rolled":
            return `Seat ${event.seat} rolls ${event.gold} for income.`;
        case "wheel_rolled":
            return `Seat ${event.seat} rolls the wheel.`;
        case "income_chosen":
            return `Seat ${event.seat} chooses an income of ${event.gold}.`;
        case "gold_moved": {
            const { gold, from_seat, to_seat } = event;
            if (from_seat === undefined) return `Seat ${to_seat} gets ${gold} gold.`;
            if (to_seat !== undefined) return `Seat ${from_seat} pays seat ${to_seat} a toll of ${gold} gold.`;
            if (event.reason === "pirates") return `Seat ${from_seat} loses ${gold} gold.`;
            return `Seat ${from_seat} pays ${gold} gold for the ${spaced(event.reason)}.`;
        }
        case "turn_passed":
            return `Seat ${event.seat} passes.`;
        case "voyage_started":
            return `Seat ${event.seat} sets sail from ${at(event)}.`;
        case "tiles_bought":
            return `Seat ${event.seat} buys ${plural(event.count, `${event.source} tile`)}.`;
        case "tile_revealed": {
            const marked = event.event ? ` (${spaced(event.event)})` : "";
            return `Seat ${event.seat} draws ${tile(event.pattern)}${marked}.`;
        }
        case "tile_picked":
            return `Seat ${event.seat} picks ${tile(event.pattern)}.`;
        case "tile_discarded":
            return "It fits nowhere, and is discarded.";
        case "stacks_dealt":
            return "The hidden stacks are dealt anew.";
        case "tile_placed":
            return `Seat ${event.seat} lays it at ${at(event)}.`;
        case "event_triggered":
            return `${capital(spaced(event.event))}!`;
        case "natives_declined":
            return `Seat ${event.seat} sends nobody.`;
        case "scout_recalled":
            return `Seat ${event.seat} takes back the scout from ${origin(event)}.`;
        case "unit_landed":
            return `Seat ${event.seat} lands a ${event.unit} at ${at(event)}.`;
        case "voyage_ended":
            return event.reason === "landed" ? undefined : `Seat ${event.seat}’s voyage is over.`;
        case "cell_filled":
            return `The gap at ${at(event)} is filled.`;
        case "island_scored": {
            const awards = event.awards.map(({ seat, points }) => `seat ${seat} scores ${points}`);
            return `The island at ${at(event)} is worth ${event.value}: ${listed(awards)}.`;
        }
        case "scout_sent":
            return `Seat ${event.seat} sends a scout up path ${event.path}.`;
        case "hut_seen":
            return `Seat ${event.seat} sees the token in hut ${event.path}.`;
        case "hut_opened": {
            const owner = event.seat === undefined ? "nobody" : `seat ${event.seat}`;
            return `Hut ${event.path} holds ${event.value}, for ${owner}.`;
        }
        case "game_over":
            return whoWins(event.winners);
        default:
            return undefined;
    }
}

function tile(pattern: string): string {
    return `${/^[aeiou]/.test(pattern) ? "an" : "a"} ${pattern} tile`;
}
