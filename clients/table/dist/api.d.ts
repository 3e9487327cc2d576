// The public types of `<skerry-table>`. They name only what the element reads, so any client's types fit them.

/** An action of a game, as the API lists it. */
export interface Action {
    type: string;
}

/** A ViewTurn of the API, with words. */
export interface View {
    state: { game: string; ply: number };
    status: string;
    to_move?: number | undefined;
    actions: Action[];
    scores: { totals: number[]; winners: number[] };
    prompt?: string | undefined;
}

/** A line for `skerry audit`. It has either `setup` or `state`. */
export interface GameRecord {
    game: string;
    setup?: { players: number; seed?: string | undefined; options?: object | undefined };
    state?: object;
    moves: { action: Action; seat?: number | undefined }[];
    resigned?: { seat: number; ply: number; reason?: string | undefined }[];
    names?: string[];
    /** Whether `moves` leaves out each move that was its seat's only one, or those of `forced_types`. */
    forced?: boolean | undefined;
    forced_types?: string[] | undefined;
    /** How the game is said to have ended. If it did not, the table shows an error. */
    result?: { totals?: number[]; winners?: number[] } | undefined;
}

/** What a page can set. Each but the last four is an attribute too. */
export interface SkerryTableProperties {
    /** The game's id. */
    game?: string | null | undefined;
    /** Who plays each seat on this device: `human` or a bot, with spaces between them. */
    seats?: string | readonly string[] | null | undefined;
    /** The seats' names, with commas between them. An empty one gets a default. */
    names?: string | readonly string[] | null | undefined;
    /** Fixes all chance. By default it is random. */
    seed?: string | null | undefined;
    /** The name of one of the game's presets. */
    preset?: string | null | undefined;
    /** An invitation to a sealed game, or a seat's ticket. */
    ticket?: string | null | undefined;
    /** Skerry's URL. By default it is where the script came from, or for the npm package the page's origin. */
    server?: string | null | undefined;
    /** A language tag. By default it is the page's. */
    language?: string | null | undefined;
    /** A key under which the browser keeps the game. */
    remember?: string | null | undefined;
    /** The milliseconds for which each line of the others' moves is shown: 450 by default, and 0 to skip them. */
    pace?: string | number | null | undefined;
    /** Whether, on this device, a person's only legal move is played for them. */
    forced?: boolean | null | undefined;
    /** The `options` of `new`. They override the preset's. */
    options?: object | null | undefined;
    /** A game to step through, or with `seats` to go on with. */
    record?: GameRecord | null | undefined;
    /** What the app's own backend wants shown. */
    view?: View | null | undefined;
    /** For a server whose API needs a key. */
    apiKey?: string | null | undefined;
}

export interface ChangeDetail {
    /** The only person's view, or else a spectator's. */
    view: View;
    /** A game on this device has one, and so has a sealed game once it is over. It holds the seed. */
    record?: GameRecord;
    /** A sealed game's newest ticket. */
    ticket?: string;
    /** Whether a person at this screen is to move. */
    yourTurn: boolean;
    /** The private link that takes this seat of a sealed game to another device. */
    seatLink?: string | undefined;
}

export interface SkerryTableEvents {
    /** The game has opened or changed. */
    "skerry-change": CustomEvent<ChangeDetail>;
    /** The game has ended, or was over when it opened. */
    "skerry-over": CustomEvent<ChangeDetail>;
    /** With `view` set, the player has chosen an action in that view. */
    "skerry-action": CustomEvent<{ action: Action; view: View }>;
    /** The table shows an error. */
    "skerry-error": CustomEvent<{ code: string; message: string }>;
}

export interface SkerryTable extends HTMLElement, SkerryTableProperties {}

declare global {
    interface HTMLElementTagNameMap {
        "skerry-table": SkerryTable;
    }
    interface GlobalEventHandlersEventMap extends SkerryTableEvents {}
}
