// Two players who choose at random play a whole game of 1001 Islands.
import { type IslandsEvent, RefusedError, Skerry } from "skerry-client";

const [url, apiKey] = process.argv.slice(2);
const skerry = new Skerry(url, { apiKey });

function show(event: IslandsEvent): void {
    if (event.type === "round_started") {
        console.log(`Round ${event.round}`);
    } else if (event.type === "tile_placed") {
        console.log(`  Seat ${event.seat} lays ${event.tile} in column ${event.column}`);
    }
}

let turn = await skerry.islands.new({ players: 2 });
turn.events.forEach(show);

try {
    await skerry.islands.apply({ state: turn.state, action: { type: "place", column: 0 } });
} catch (error) {
    if (!(error instanceof RefusedError)) throw error;
    console.log(`Refused, ${error.code}: ${error.detail}`);
}

while (turn.status !== "over") {
    const action = turn.actions[Math.floor(Math.random() * turn.actions.length)];
    turn = await skerry.islands.apply({ state: turn.state, action, seat: turn.to_move });
    turn.events.forEach(show);
}

console.log(`Totals: ${turn.scores.totals.join(", ")}. Winners: ${turn.scores.winners.join(", ")}.`);
