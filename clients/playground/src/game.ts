import type { Bot, GameOption, GameSummary, Scores, TurnStatus } from "skerry-client";

export interface Setup {
    players: number;
    seed: string;
    options: object;
}

export interface State {
    view?: object;
}

export interface Tagged {
    type: string;
}

export interface Turn<S = State, A = Tagged, E = Tagged> {
    state: S;
    status: TurnStatus;
    to_move?: number;
    actions: A[];
    events: E[];
    scores: Scores;
    views?: Turn<S, A, E>[];
}

export interface Description extends GameSummary {
    options: GameOption[];
}

/** What the generated client has for every game. */
export interface Routes<S, A, E> {
    new: (request: Setup & { views: true }) => Promise<Turn<S, A, E>>;
    apply(request: { state: S; action: A; seat: number; views: true }): Promise<Turn<S, A, E>>;
    replay(request: { setup: Setup; moves: { action: A; seat: number }[]; views: true }): Promise<Turn<S, A, E>>;
    suggest(request: { state: S; bot: Bot; seed: string }): Promise<{ action: A }>;
    render(request: { state: S }): Promise<string>;
}

/** How a listed action is offered. */
export interface Offer {
    /** The heading that its button goes under. Groups come in rising `rank`, and then as they are listed. */
    group?: string;
    rank?: number;
    label: string;
    /** The parts of the picture that stand for it. */
    parts?: string[];
    /** A part to show on its button. If the action `lays` that part, it is previewed on the first of `parts` too. */
    preview?: string;
    lays?: boolean;
    /** Whether the button also says what the picture says of that part. */
    explained?: boolean;
    /** Whether a click on the picture opens the menu even if there is nothing else in it. */
    asksFirst?: boolean;
}

/** All that the playground knows of a game: words, and which part of the picture goes with which action. */
export interface Game<S = State, A = Tagged, E = Tagged> {
    description: Description;
    blurb: string;
    routes: Routes<S, A, E>;
    asked(view: S): string;
    offer(action: A, view: S): Offer;
    /** An event as a line of the log, or nothing for one that the picture tells well enough. */
    tell(event: E, state: S): string | undefined;
    /** The part of the picture that an event changed. */
    changed(event: E): string | undefined;
}

/** The selector of a part. Its data attributes have the names and values of the actions' fields. */
export function part(name: string, data: Record<string, string | number | undefined> = {}): string {
    const fields = Object.entries(data).map(([field, value]) => `[data-${field}="${value}"]`);
    return `[data-part="${name}"]${fields.join("")}`;
}
