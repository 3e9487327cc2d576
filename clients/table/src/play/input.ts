// What a gesture does, as one state machine. Three rules hold by its shape:
// - Only the move that is shown can be played.
// - A finger only chooses. It plays by Play alone.
// - A mouse's click plays a move that it has shown already, unless the click is on the picture and the move has a price.
import { isNear, type Point } from "../common/gestures.js";

/** A move is the index of an action. */
export type Input =
    /** There is nothing to choose. */
    | { state: "closed" }
    /** No move is shown. A mouse that rests where somebody else has just played points at nothing until it leaves. */
    | { state: "open"; rest?: Point | undefined }
    /** The mouse is over a move. When it leaves, the one that was chosen before shows again. */
    | { state: "pointing"; move: number; chosen: number | undefined }
    /** A move was tapped, clicked or reached by key, and stays shown. */
    | { state: "chosen"; move: number }
    /** The move is to be sent. */
    | { state: "played"; move: number };

/** `moves` are those that the button or the part of the picture stands for. */
export type Gesture =
    | { kind: "point"; moves: number[]; at: Point }
    | { kind: "choose"; moves: number[] }
    | { kind: "click"; moves: number[]; needsPlay: boolean }
    /** Play, or Enter. */
    | { kind: "confirm" };

export const CLOSED: Input = { state: "closed" };

/** Return the move that the panel explains and the picture marks. */
export function shownMove(input: Input): number | undefined {
    return "move" in input ? input.move : undefined;
}

export function chosenMove(input: Input): number | undefined {
    return input.state === "pointing" ? input.chosen : shownMove(input);
}

/** Return the state that follows a gesture. */
export function next(input: Input, gesture: Gesture): Input {
    if (input.state === "closed" || input.state === "played") return input;
    const shown = shownMove(input);
    switch (gesture.kind) {
        case "point":
            if (input.state === "open" && input.rest && isNear(input.rest, gesture.at)) return input;
            return point(chosenMove(input), gesture.moves);
        case "choose":
            return choose(input, gesture.moves);
        case "click": {
            const { moves, needsPlay } = gesture;
            const plays = shown !== undefined && moves.length === 1 && moves[0] === shown && !needsPlay;
            return plays ? { state: "played", move: shown } : choose(input, moves);
        }
        case "confirm":
            return shown === undefined ? input : { state: "played", move: shown };
    }
}

function point(chosen: number | undefined, moves: number[]): Input {
    const [move] = moves;
    if (move !== undefined && !moves.includes(chosen ?? -1)) return { state: "pointing", move, chosen };
    return chosen === undefined ? { state: "open" } : { state: "chosen", move: chosen };
}

/** A part that stands for several moves goes round them. */
function choose(input: Input, moves: number[]): Input {
    const move = moves[(moves.indexOf(chosenMove(input) ?? -1) + 1) % moves.length];
    return move === undefined ? input : { state: "chosen", move };
}
