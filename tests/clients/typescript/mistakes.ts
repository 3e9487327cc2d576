// Never run. The build fails unless the compiler finds each mistake that is marked, and no other.
import type { AnyTurn, EntdeckerAction, EntdeckerEvent, EntdeckerState, IslandsState, Skerry } from "skerry-client";

export function narrowing(action: EntdeckerAction, event: EntdeckerEvent): void {
    if (action.type === "buy") action.source satisfies "hidden" | "open";
    if (event.type === "island_scored") event.awards[0].points satisfies number;
    // @ts-expect-error: only some actions have a stack
    action.stack;
    // @ts-expect-error: a pass has none
    if (action.type === "pass") action.stack;
    // @ts-expect-error: an event of the other game
    if (event.type === "tiles_flipped") return;
}

export async function calls(skerry: Skerry, state: IslandsState, other: EntdeckerState): Promise<void> {
    // @ts-expect-error: a state of the other game
    await skerry.islands.score({ state: other });
    // @ts-expect-error: no such pile
    await skerry.islands.apply({ state, action: { type: "choose_pile", pile: "left" } });
    // @ts-expect-error: a take needs its slot
    await skerry.islands.apply({ state, action: { type: "take" } });
    // @ts-expect-error: at the end nobody is to move
    (await skerry.islands.actions({ state })).to_move satisfies number;
}

interface OwnAction {
    type: string;
    at: number;
}

export async function sealed(skerry: Skerry): Promise<void> {
    const turn = await skerry.entdecker.sealed.new({ players: 2 });
    (await skerry.entdecker.sealed.waitForChange(turn)).state.board;
    await skerry.game("entdecker").sealed.waitForChange(turn);
    // @ts-expect-error: a turn of the other game
    await skerry.islands.sealed.waitForChange(turn);
    // @ts-expect-error: it needs the id
    await skerry.islands.sealed.version({});
}

export async function anyGame(skerry: Skerry, state: IslandsState): Promise<void> {
    const turn: AnyTurn = await skerry.entdecker.new({ players: 2 });
    await skerry.game("1001-islands").apply({ state, action: { type: "take", slot: 0 } });
    await skerry.game("go").new({ players: 2, options: { komi: 6.5 } });
    const own: OwnAction = { type: "stone", at: 3 };
    await skerry.game("go").apply({ state, action: own });
    turn.actions[0].at satisfies number;
    // @ts-expect-error: only one game has a board
    turn.state.board;
    // @ts-expect-error: only one game has a score sheet
    skerry.game("go").scoreSheet;
}
