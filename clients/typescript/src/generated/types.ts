// Generated from openapi.yaml by scripts/generate_clients.py. Do not edit.

/** One thing that is wrong with a request. */
export interface Fault {
    /** Where in the body, as an RFC 6901 pointer. */
    pointer: string;
    /** What is wrong there. */
    detail: string;
    /** For `invalid_state`, the name of the defect. So far `bad_island`, `bad_tile_set`, `counter_too_high`, `edge_mismatch`, `misplaced_tile`, `misplaced_unit`, `no_route`, `no_such_seat`, `out_of_order`, `phase_contradicted`, `secrets_contradicted`, `tile_twice`, `tiles_dont_add_up`, `units_dont_add_up`, `unknown_tile`; more may come. */
    code?: string;
}

/** An error, as RFC 9457 has it. Act on `code`. */
export interface Problem {
    /** The HTTP status in words. */
    title: string;
    /** The HTTP status. */
    status: number;
    /** Stable, such as `invalid_request`, or a refusal's `cell_occupied`. More codes may come. */
    code: string;
    /** What a player or programmer can do about it. Its wording may change. */
    detail: string;
    /** The fields at fault, 50 at most. */
    errors?: Fault[];
    /** For a refusal in a replay, the place of the move among `moves`, from 0. */
    index?: number;
    /** For `malformed_json`, the line, from 1. */
    line?: number;
    /** For `malformed_json`, the column, from 1. */
    column?: number;
}

/** A game that Skerry referees. */
export interface GameSummary {
    /** Its id in routes and states. */
    id: string;
    /** Its name for people. */
    name: string;
    /** The fewest players. */
    min_players: number;
    /** The most players. */
    max_players: number;
    /** With a language: the game in a sentence. */
    about?: string;
    /** With a language: what it is called in a menu. */
    title?: string;
}

/** Every game that Skerry referees. */
export interface GameList {
    games: GameSummary[];
}

/** The cache, as the worker that answered sees it. No answer depends on it. */
export interface CacheHealth {
    /** Where answers are kept. So far `memory`, `redis`; more may come. */
    backend: string;
    /** Whether it is in use. So far `ok`, `down`; more may come. */
    status: string;
    /** Why it is down. */
    detail?: string;
}

/** The service is up. */
export interface Health {
    /** Always `ok`. */
    status: string;
    /** The release of Skerry. */
    version: string;
    cache: CacheHealth;
}

/** An option of `new`. One that is a choice of words has `values` and a `default`, from which to build a menu. */
export interface GameOption {
    /** Its field in `options`. */
    name: string;
    /** What it does. */
    description: string;
    /** The words to choose from. Empty for any other kind of option. */
    values: string[];
    /** The word that holds if the option is left out. */
    default?: string;
    /** With a language: what it is called in a menu. */
    title?: string;
    /** With a language: what each of `values` is called. */
    value_titles?: string[];
}

/** An island tile, with its `symbols` (one lamp at most), or a tile of the dream pile, with its `dream`. */
export interface IslandsTile {
    /** Unique in its set. */
    id: string;
    pile: IslandsPile;
    /** What an island tile shows, with repeats. */
    symbols?: IslandsSymbol[];
    /** What a dream tile scores. */
    dream?: IslandsDream;
}

/** Options for a new game. Each has a default. */
export interface IslandsSetupOptions {
    /** What scores 7: two rocs or two eggs (`same_kind`), or one of each, as in the box (`roc_and_egg`). */
    pairs?: IslandsPairs;
    /** A tile set in place of Skerry's own: a pile has 12 (up to 3 players), 16 or 20, to 40. */
    tiles?: IslandsTile[];
}

/** Options that go together. `boxed` gives the game as it is sold. */
export interface IslandsPreset {
    /** Stable. More may come. */
    name: string;
    options: IslandsSetupOptions;
    /** With a language: what it is called in a menu. */
    title?: string;
}

/** One step in learning a game. */
export interface HelpTopic {
    /** A few words. */
    title: string;
    /** Plain text. A line feed separates its paragraphs. */
    text: string;
}

/** A game's player counts, options and default tiles. */
export interface IslandsGame {
    /** Its id in routes and states. */
    id: string;
    /** Its name for people. */
    name: string;
    /** The fewest players. */
    min_players: number;
    /** The most players. */
    max_players: number;
    /** With a language: the game in a sentence. */
    about?: string;
    /** With a language: what it is called in a menu. */
    title?: string;
    options: GameOption[];
    /** Skerry's own tile set, in the form of the option `tiles`. A state names tiles by `id`. */
    tiles: IslandsTile[];
    presets?: IslandsPreset[];
    /** The tag of each language that it has words in. */
    languages?: string[];
    /** With words: the language that they are in. */
    language?: string;
    /** With a language: how to play, in five minutes. */
    help?: HelpTopic[];
}

/** A game to set up. */
export interface IslandsNewRequest {
    /** How many play. */
    players: number;
    /** Fixes all chance, so keep it from the players. Left out, `new` draws one. */
    seed?: string;
    /** `seeded`, the default, or `manual`: you apply each outcome. */
    chance?: ChanceMode;
    /** Who begins. Left out, chance decides. */
    first_seat?: number;
    options?: IslandsSetupOptions;
    /** Also answer `views`: what to forward to each seat, and then to spectators. */
    views?: boolean;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** The options that play needs. */
export interface IslandsOptions {
    /** What scores 7: two rocs or two eggs (`same_kind`), or one of each, as in the box (`roc_and_egg`). */
    pairs: IslandsPairs;
    /** The tile set, unless it is Skerry's own. */
    tiles?: IslandsTile[];
}

/** A dealt tile that nobody has taken. */
export interface IslandsSlot {
    /** A slot keeps its number all round. */
    slot: number;
    /** Left out while the tile lies face down. */
    tile?: string;
}

/** A tile on an island. */
export interface IslandsLaidTile {
    row: IslandsRow;
    /** Column 0 touches the character board. */
    column: number;
    /** A tile's id. */
    tile: string;
    /** On its genie side, where none of its symbols count. */
    flipped: boolean;
}

/** What lies in front of one player. */
export interface IslandsPlayer {
    seat: number;
    /** In the order of their laying. */
    island: IslandsLaidTile[];
    /** The dream tiles held. */
    dreams: string[];
}

/** A face-down tile. */
export interface IslandsKnownSlot {
    /** A slot keeps its number all round. */
    slot: number;
    /** A tile's id. */
    tile: string;
}

/** What some player may not see. Only a full state has it. */
export interface IslandsSecrets {
    /** A seeded game's SHA-256 of its seed. It foretells all chance. */
    key?: string;
    /** How many outcomes a seeded game has drawn. */
    draws?: number;
    /** The tiles that only the lookout has seen. */
    slots: IslandsKnownSlot[];
}

/** Whose view this is, and what they know. Only a view has it. */
export interface IslandsView {
    /** True for a spectator's view, which has no `seat`. */
    spectator: boolean;
    seat?: number;
    /** The face-down tiles that this seat has seen. */
    slots: IslandsKnownSlot[];
}

/** A seat that gave up. */
export interface IslandsResignation {
    seat: number;
    /** The `ply` of the state that it resigned in. */
    ply: number;
}

/** A game of 1001 Islands: a full state, with `secrets`, or one seat's view of it, with `view`. */
export interface IslandsState {
    game: "1001-islands";
    /** The version of the state's format. */
    format: number;
    /** How many actions callers have applied, manual outcomes included. It shows a stale or doubled move. */
    ply: number;
    /** Who plays chance: the service, from the seed, or the caller. */
    chance: ChanceMode;
    options: IslandsOptions;
    /** The round, from 1. */
    round: number;
    /** The type of action that is due, or `over`. */
    phase: IslandsPhase;
    /** Who leads this round, once the first seat is known. */
    lookout?: number;
    /** Who takes, places or nominates, in those phases. */
    turn?: number;
    /** This round's pile, once it is chosen. */
    pile?: IslandsPile;
    /** The tile just taken, in the phase `place`. */
    hand?: string;
    slots: IslandsSlot[];
    /** With two players, the tile left over in each round. */
    discards: string[];
    /** By seat. */
    players: IslandsPlayer[];
    secrets?: IslandsSecrets;
    view?: IslandsView;
    /** The seats that resigned, in order. A state with no resignation has no such field. */
    resigned?: IslandsResignation[];
}

/** Chance picks the seat that begins. */
export interface IslandsFirstSeatAction {
    type: "first_seat";
    seat: number;
}

/** The lookout chooses this round's pile. */
export interface IslandsChoosePileAction {
    type: "choose_pile";
    pile: IslandsPile;
}

/** Chance deals a tile into the next slot. With two players, this is a secret. */
export interface IslandsDealAction {
    type: "deal";
    /** A tile's id. */
    tile: string;
}

/** With two players, the lookout keeps this tile face down and shows the others. */
export interface IslandsHideAction {
    type: "hide";
    /** A slot keeps its number all round. */
    slot: number;
}

/** Take the tile in a slot. */
export interface IslandsTakeAction {
    type: "take";
    /** A slot keeps its number all round. */
    slot: number;
}

/** Lay the tile in hand, in the row of its pile. */
export interface IslandsPlaceAction {
    type: "place";
    /** Column 0 touches the character board. */
    column: number;
}

/** Name the player who takes next. */
export interface IslandsNominateAction {
    type: "nominate";
    seat: number;
}

/** What a seat, or chance, can do in 1001 Islands. */
export type IslandsAction = IslandsFirstSeatAction | IslandsChoosePileAction | IslandsDealAction | IslandsHideAction | IslandsTakeAction | IslandsPlaceAction | IslandsNominateAction;

/** The seat that begins is known. */
export interface IslandsFirstSeatChosenEvent {
    type: "first_seat_chosen";
    seat: number;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** The game has ended. */
export interface IslandsGameOverEvent {
    type: "game_over";
    winners: number[];
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** A round begins. */
export interface IslandsRoundStartedEvent {
    type: "round_started";
    /** The round, from 1. */
    round: number;
    lookout: number;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** The lookout chose a pile. */
export interface IslandsPileChosenEvent {
    type: "pile_chosen";
    seat: number;
    pile: IslandsPile;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** A tile was dealt. */
export interface IslandsTileDealtEvent {
    type: "tile_dealt";
    /** A slot keeps its number all round. */
    slot: number;
    /** Left out if it is face down. */
    tile?: string;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** The lookout keeps a tile face down. */
export interface IslandsTileHiddenEvent {
    type: "tile_hidden";
    seat: number;
    /** A slot keeps its number all round. */
    slot: number;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** A face-down tile was turned up. */
export interface IslandsTileShownEvent {
    type: "tile_shown";
    /** A slot keeps its number all round. */
    slot: number;
    /** A tile's id. */
    tile: string;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** A player took a tile. A dream is theirs at once. */
export interface IslandsTileTakenEvent {
    type: "tile_taken";
    seat: number;
    /** A slot keeps its number all round. */
    slot: number;
    /** A tile's id. */
    tile: string;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** A player laid a tile. */
export interface IslandsTilePlacedEvent {
    type: "tile_placed";
    seat: number;
    row: IslandsRow;
    /** Column 0 touches the character board. */
    column: number;
    /** A tile's id. */
    tile: string;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** A lamp flipped the two before it. */
export interface IslandsTilesFlippedEvent {
    type: "tiles_flipped";
    seat: number;
    tiles: string[];
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** A player named who takes next. */
export interface IslandsSeatNominatedEvent {
    type: "seat_nominated";
    seat: number;
    nominee: number;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** With two players, the tile left over was discarded. */
export interface IslandsTileDiscardedEvent {
    type: "tile_discarded";
    /** A slot keeps its number all round. */
    slot: number;
    /** A tile's id. */
    tile: string;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** A seat gave up. While two or more stay, a stand-in moves for it. */
export interface IslandsSeatResignedEvent {
    type: "seat_resigned";
    seat: number;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** Something that a spectator saw happen in 1001 Islands. More types may come: ignore those you don't know. */
export type IslandsEvent = IslandsFirstSeatChosenEvent | IslandsGameOverEvent | IslandsRoundStartedEvent | IslandsPileChosenEvent | IslandsTileDealtEvent | IslandsTileHiddenEvent | IslandsTileShownEvent | IslandsTileTakenEvent | IslandsTilePlacedEvent | IslandsTilesFlippedEvent | IslandsSeatNominatedEvent | IslandsTileDiscardedEvent | IslandsSeatResignedEvent;

/** One line of a seat's score. */
export interface ScoreLine {
    /** Whose line it is. */
    seat: number;
    /** What it scores, such as `palms`, a dream's name, or `islands`. More kinds may come. */
    kind: string;
    /** Zero and negative points are listed too. */
    points: number;
    /** With words: what the line is called. */
    name?: string;
    /** With words: how its points come about. */
    text?: string;
}

/** The score as it stands. A seat's lines add up to its total. */
export interface Scores {
    /** Points, by seat. */
    totals: number[];
    /** The seats that won. Empty until the game is over. */
    winners: number[];
    lines: ScoreLine[];
    /** By seat: 1, plus the seats ahead by points and then the tie-break. Those who resigned come last. */
    ranks?: number[];
}

/** An action in words. It is for the seat to move alone, as it may name a tile that lies face down. */
export interface ActionLabel {
    /** What the action does and what it costs. No two of a list are the same. */
    text: string;
    /** What a person types for it: up to 40 lower-case ASCII letters, digits and single spaces. It is unique in its list and the same in every language, but may change between releases. */
    command: string;
    /** What follows from the action, in whole sentences. */
    note?: string;
    /** The heading under which it goes, with the labels that have the same. */
    group?: string;
    /** A few characters for its button, in place of `text`, which make sense under its `group`, or with no group under the prompt. No two of a group are the same. */
    caption?: string;
    /** For a purchase: what it costs in the game's money, to show on its `part`. It may be 0. */
    price?: number;
    /** The `data-key` of the part of an SVG picture that the action is about. */
    part?: string;
    /** The `data-key` of a part that shows what the action would put on its `part`. */
    preview?: string;
}

/** A Turn as one seat or a spectator sees it: safe to forward. */
export interface IslandsViewTurn {
    state: IslandsState;
    /** Whether a seat is to move, chance is, or the game is over. */
    status: TurnStatus;
    /** The seat to move, if one is. */
    to_move?: number;
    /** Each can be posted back as it is. A view has them on its own turn only. */
    actions: IslandsAction[];
    /** What a spectator saw happen, in order. They hold no secret. */
    events: IslandsEvent[];
    scores: Scores;
    /** After a move: whether it drew chance or showed a seat a secret. If not, taking it back is fair. */
    reveals?: boolean;
    /** With words: the language that they are in. */
    language?: string;
    /** With words: who is to do what, or who won. */
    prompt?: string;
    /** With words: one for each of `actions`, for the mover alone. */
    labels?: ActionLabel[];
}

/** An action, and who claims to take it. */
export interface IslandsMove {
    action: IslandsAction;
    /** Who claims to act. A backend passes the seat of its signed-in user. */
    seat?: number;
}

/** Where a game stands. */
export interface IslandsTurn {
    state: IslandsState;
    /** Whether a seat is to move, chance is, or the game is over. */
    status: TurnStatus;
    /** The seat to move, if one is. */
    to_move?: number;
    /** Each can be posted back as it is. A view has them on its own turn only. */
    actions: IslandsAction[];
    /** What a spectator saw happen, in order. They hold no secret. */
    events: IslandsEvent[];
    scores: Scores;
    /** After a move: whether it drew chance or showed a seat a secret. If not, taking it back is fair. */
    reveals?: boolean;
    /** With words: the language that they are in. */
    language?: string;
    /** With words: who is to do what, or who won. */
    prompt?: string;
    /** With words: one for each of `actions`, for the mover alone. */
    labels?: ActionLabel[];
    /** At `chance`, the odds of each of `actions`. */
    probabilities?: number[];
    /** If asked for: each seat's view, then a spectator's. */
    views?: IslandsViewTurn[];
    /** At `chance`, those odds as the whole numbers that a seed uses. */
    weights?: number[];
    /** From `advance`: all that it played, in order. */
    moves?: IslandsMove[];
    /** From `advance`: true if the bots have more to play. Call it again. */
    more?: boolean;
}

/** A state or a view. */
export interface IslandsActionsRequest {
    state: IslandsState;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** An action to judge. */
export interface IslandsValidateRequest {
    state: IslandsState;
    action: IslandsAction;
    /** Who claims to act. A backend passes the seat of its signed-in user. */
    seat?: number;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** Why the rules do not allow an action. */
export interface Refusal {
    /** Stable, such as `not_your_turn` or `cell_occupied`. More codes may come. */
    code: string;
    /** A sentence for the player. Its wording may change. */
    detail: string;
}

/** Whether an action is legal. If not, `refusal` says why. */
export interface Verdict {
    legal: boolean;
    refusal?: Refusal;
}

/** An action to play. */
export interface IslandsApplyRequest {
    state: IslandsState;
    action: IslandsAction;
    /** Who claims to act. A backend passes the seat of its signed-in user. */
    seat?: number;
    /** Also answer `views`: what to forward to each seat, and then to spectators. */
    views?: boolean;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** A state or a view to score. */
export interface IslandsScoreRequest {
    state: IslandsState;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** A full state, and who looks at it. */
export interface IslandsViewRequest {
    state: IslandsState;
    /** Whose view. Left out, a spectator's. */
    seat?: number;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** How a game began. A seeded one needs its seed. */
export interface IslandsSetup {
    /** How many play. */
    players: number;
    /** Fixes all chance, so keep it from the players. Left out, `new` draws one. */
    seed?: string;
    /** `seeded`, the default, or `manual`: you apply each outcome. */
    chance?: ChanceMode;
    /** Who begins. Left out, chance decides. */
    first_seat?: number;
    options?: IslandsSetupOptions;
}

/** Moves to play from one of `setup` and `state`. */
export interface IslandsReplayRequest {
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
    setup?: IslandsSetup;
    state?: IslandsState;
    /** In a seeded game, only the seats' moves. */
    moves: IslandsMove[];
    /** As the last state has them. Each is played when its `ply` comes, unless the first state has it too. */
    resigned?: IslandsResignation[];
    /** Also answer `views`: what to forward to each seat, and then to spectators. */
    views?: boolean;
}

/** A seat that a bot plays. */
export interface IslandsBotSeat {
    seat: number;
    /** `greedy`, the default, `random`, `easy` or `strong`. */
    bot?: Bot;
}

/** A person's action, if there is one, and who plays the other seats. */
export interface IslandsAdvanceRequest {
    state: IslandsState;
    action?: IslandsAction;
    /** Who claims to act. A backend passes the seat of its signed-in user. */
    seat?: number;
    /** No seat twice. */
    bots?: IslandsBotSeat[];
    /** Also play any seat's only action. */
    forced?: boolean;
    /** Varies the bot's choice. It has nothing to do with the game's seed. */
    seed?: string;
    /** Also answer `views`: what to forward to each seat, and then to spectators. */
    views?: boolean;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** Moves to play from one of `setup` and `state`, and who looks back on them. */
export interface IslandsHistoryRequest {
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
    setup?: IslandsSetup;
    state?: IslandsState;
    /** In a seeded game, only the seats' moves. */
    moves: IslandsMove[];
    /** As the last state has them. Each is played when its `ply` comes, unless the first state has it too. */
    resigned?: IslandsResignation[];
    /** Whose view. Left out, a spectator's. */
    seat?: number;
    /** Leaves out the steps of a lower `ply`. */
    since?: number;
    /** Also give each step's view. A page then has 200 steps at most, not 1,000. */
    states?: boolean;
}

/** The start of a game, or one move or resignation. A seat's move has its `action`, as `actions` listed it. */
export interface IslandsHistoryStep {
    /** The state's `ply` after it. */
    ply: number;
    /** Who acted. Left out for the start, and for chance. */
    seat?: number;
    events: IslandsEvent[];
    /** Points after it, by seat. */
    totals: number[];
    state?: IslandsState;
    action?: IslandsAction;
}

/** A page of a game's steps. It is safe to forward to the seat that it was asked for. */
export interface IslandsHistory {
    steps: IslandsHistoryStep[];
    /** The `since` of the next page, if there is one. */
    next?: number;
    /** With words: the language that they are in. */
    language?: string;
}

/** A seat that gives up, or has run out of time. */
export interface IslandsResignRequest {
    state: IslandsState;
    /** Who resigns. */
    seat: number;
    /** Also answer `views`: what to forward to each seat, and then to spectators. */
    views?: boolean;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** A state, or the view of the seat to move. */
export interface IslandsSuggestRequest {
    state: IslandsState;
    /** `greedy`, the default, `random`, `easy` or `strong`. */
    bot?: Bot;
    /** Varies the bot's choice. It has nothing to do with the game's seed. */
    seed?: string;
    /** Also answer `ranked`, with up to so many. For `greedy` and `strong`. */
    top?: number;
}

/** One of a bot's best actions. */
export interface IslandsRankedAction {
    /** Its place in `actions`. */
    index: number;
    action: IslandsAction;
    /** 0 for the best, then lower. For `strong`, about the points given away; for `greedy`, only an order. */
    worth: number;
}

/** A bot's choice. */
export interface IslandsSuggestion {
    action: IslandsAction;
    /** If `top` was given: best first, `action` leading. */
    ranked?: IslandsRankedAction[];
}

/** A state or a view, and who looks at it. */
export interface IslandsRenderRequest {
    state: IslandsState;
    /** Whose view. Left out, a spectator's. */
    seat?: number;
    /** `svg`, the default; `flat_svg`, for small renderers; or `text`. */
    format?: PictureFormat;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** A tile on a real table. */
export interface IslandsSheetTile {
    row: IslandsRow;
    /** Column 0 touches the character board. */
    column: number;
    /** What an island tile shows, with repeats. */
    symbols?: IslandsSymbol[];
    /** True if it lies on its genie side. */
    flipped?: boolean;
}

/** What lies in front of one player at a real table. */
export interface IslandsSheet {
    island?: IslandsSheetTile[];
    /** The kind of each dream held. */
    dreams?: IslandsDream[];
}

/** A real table to score. */
export interface IslandsScoreSheetRequest {
    /** By seat. */
    players: IslandsSheet[];
    /** What scores 7: two rocs or two eggs (`same_kind`), or one of each, as in the box (`roc_and_egg`). */
    pairs?: IslandsPairs;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** Some face-up tiles of one pattern. */
export interface EntdeckerOpenLot {
    /** A tile's edges, in any rotation: `sea` SSSS, `cape` LSSS, `coast` LLSS, `strait` LSLS, `bay` LLLS, `inland` LLLL. */
    pattern: EntdeckerPattern;
    count: number;
}

/** Some tiles of one pattern and event. */
export interface EntdeckerLot {
    /** A tile's edges, in any rotation: `sea` SSSS, `cape` LSSS, `coast` LLSS, `strait` LSLS, `bay` LLLS, `inland` LLLL. */
    pattern: EntdeckerPattern;
    /** Left out for a plain tile. */
    event?: EntdeckerTileEvent;
    count: number;
}

/** The tiles in the stacks at the start, 400 at most. Entries of one kind add up; what is not listed has none. */
export interface EntdeckerTileSet {
    open: EntdeckerOpenLot[];
    hidden: EntdeckerLot[];
}

/** A cell of the board. */
export interface EntdeckerCell {
    /** West to east. */
    x: number;
    /** North to south. */
    y: number;
}

/** An inland tile with a bonus. */
export interface EntdeckerWaterfall {
    /** West to east. */
    x: number;
    /** North to south. */
    y: number;
    /** What a waterfall adds to its island. */
    bonus: 5 | 10;
}

/** The tiles on the board at the start, in place of a `scenario`. */
export interface EntdeckerLayout {
    /** Each needs a sea route to the rim. */
    sea?: EntdeckerCell[];
    /** None may touch sea or the rim. */
    waterfalls?: EntdeckerWaterfall[];
}

/** Options for a new game. Each has a default. */
export interface EntdeckerSetupOptions {
    /** A tile that does not fit ends the voyage (`ends_turn`), or is just lost, as in the box (`discards_tile`). */
    misfit?: EntdeckerMisfit;
    /** Whether one tile must be taken before `end_turn`: `optional` or, as in Mayfair's box, `required`. */
    first_tile?: EntdeckerFirstTile;
    /** The sea tiles and waterfalls on the board at the start. */
    scenario?: EntdeckerScenario;
    layout?: EntdeckerLayout;
    /** The spaces of a jungle path from which a scout sees the hut's token. By default 2 and 5. */
    eye_spaces?: number[];
    tiles?: EntdeckerTileSet;
}

/** Options that go together. `boxed` gives the game as it is sold. */
export interface EntdeckerPreset {
    /** Stable. More may come. */
    name: string;
    options: EntdeckerSetupOptions;
    /** With a language: what it is called in a menu. */
    title?: string;
}

/** A game's player counts, options and default tiles. */
export interface EntdeckerGame {
    /** Its id in routes and states. */
    id: string;
    /** Its name for people. */
    name: string;
    /** The fewest players. */
    min_players: number;
    /** The most players. */
    max_players: number;
    /** With a language: the game in a sentence. */
    about?: string;
    /** With a language: what it is called in a menu. */
    title?: string;
    options: GameOption[];
    tiles: EntdeckerTileSet;
    presets?: EntdeckerPreset[];
    /** The tag of each language that it has words in. */
    languages?: string[];
    /** With words: the language that they are in. */
    language?: string;
    /** With a language: how to play, in five minutes. */
    help?: HelpTopic[];
}

/** A game to set up. */
export interface EntdeckerNewRequest {
    /** How many play. */
    players: number;
    /** Fixes all chance, so keep it from the players. Left out, `new` draws one. */
    seed?: string;
    /** `seeded`, the default, or `manual`: you apply each outcome. */
    chance?: ChanceMode;
    /** Who begins. Left out, chance decides. */
    first_seat?: number;
    options?: EntdeckerSetupOptions;
    /** Also answer `views`: what to forward to each seat, and then to spectators. */
    views?: boolean;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** The options that play needs. */
export interface EntdeckerOptions {
    /** A tile that does not fit ends the voyage (`ends_turn`), or is just lost, as in the box (`discards_tile`). */
    misfit: EntdeckerMisfit;
    /** Whether one tile must be taken before `end_turn`: `optional` or, as in Mayfair's box, `required`. */
    first_tile: EntdeckerFirstTile;
    /** The spaces of a jungle path from which a scout sees the hut's token. By default 2 and 5. */
    eye_spaces: number[];
}

/** The units that a player has yet to put out. */
export interface EntdeckerSupply {
    scout: number;
    fort: number;
    settlement: number;
}

/** What one player has. */
export interface EntdeckerPlayer {
    seat: number;
    gold: number;
    /** From islands. Produce is added in `scores`, at the end. */
    points: number;
    supply: EntdeckerSupply;
}

/** A unit on a tile. */
export interface EntdeckerUnit {
    seat: number;
    kind: EntdeckerUnitKind;
    /** A piece of land, by its first land edge from the north, clockwise. */
    side: EntdeckerSide;
}

/** A tile on the board. */
export interface EntdeckerLaidTile {
    /** West to east. */
    x: number;
    /** North to south. */
    y: number;
    /** The north, east, south and west edge: L for land, S for sea. */
    edges: EntdeckerEdges;
    /** What a waterfall adds to its island. */
    bonus?: 5 | 10;
    unit?: EntdeckerUnit;
}

/** The ship, from a `start` until the voyage ends. */
export interface EntdeckerVoyage {
    /** West to east. The rim is at -1 and 12. */
    x: number;
    /** North to south. The rim is at -1 and 8. */
    y: number;
    /** Hidden tiles cost 1 gold each, and open ones 4. */
    source?: EntdeckerSource;
    /** The tiles bought and still to take. */
    paid: number;
    /** Whether a tile has been drawn or picked this turn. */
    drawn: boolean;
    /** Whether the ship's tile was laid this turn, so that a unit may land on it. */
    laid: boolean;
}

/** The tile just taken. In the phase `reveal` only its back is known. */
export interface EntdeckerHand {
    /** Whether the back shows a "?", which means an event. */
    marked: boolean;
    /** A tile's edges, in any rotation: `sea` SSSS, `cape` LSSS, `coast` LLSS, `strait` LSLS, `bay` LLLS, `inland` LLLL. */
    pattern?: EntdeckerPattern;
    /** Left out for a plain tile. */
    event?: EntdeckerTileEvent;
}

/** A hidden stack. An empty one, or one whose top chance has yet to decide, has no `marked`. */
export interface EntdeckerStack {
    /** A hidden stack. */
    stack: number;
    height: number;
    /** Whether the back shows a "?", which means an event. */
    marked?: boolean;
}

/** A scout on a jungle path. */
export interface EntdeckerScout {
    /** Space 0 is nearest the hut. */
    space: number;
    seat: number;
}

/** A jungle path and its hut. */
export interface EntdeckerPath {
    /** A jungle path. */
    path: number;
    /** By rising space. */
    scouts: EntdeckerScout[];
    /** Whether the hut holds a token. */
    stocked: boolean;
    /** Who has seen the token. */
    seen_by: number[];
    /** The token, once the game is over. */
    value?: 5 | 10 | 15;
}

/** The token in a hut. */
export interface EntdeckerHut {
    /** A jungle path. */
    path: number;
    /** A produce token's points. */
    value: 5 | 10 | 15;
}

/** What some player may not see. Only a full state has it. */
export interface EntdeckerSecrets {
    /** A seeded game's SHA-256 of its seed. It foretells all chance. */
    key?: string;
    /** How many outcomes a seeded game has drawn. */
    draws?: number;
    /** The token in each stocked hut, until the end. */
    huts: EntdeckerHut[];
}

/** Whose view this is, and what they know. Only a view has it. */
export interface EntdeckerView {
    /** True for a spectator's view, which has no `seat`. */
    spectator: boolean;
    seat?: number;
    /** The tokens that this seat has seen, until the end. */
    huts: EntdeckerHut[];
}

/** A seat that gave up. */
export interface EntdeckerResignation {
    seat: number;
    /** The `ply` of the state that it resigned in. */
    ply: number;
}

/** A game of Entdecker: a full state, with `secrets`, or one seat's view of it, with `view`. */
export interface EntdeckerState {
    game: "entdecker";
    /** The version of the state's format. */
    format: number;
    /** How many actions callers have applied, manual outcomes included. It shows a stale or doubled move. */
    ply: number;
    /** Who plays chance: the service, from the seed, or the caller. */
    chance: ChanceMode;
    options: EntdeckerOptions;
    /** The step that the turn has reached. Chance may have to act first: see `status`. */
    phase: EntdeckerPhase;
    /** Whose turn it is, once the first seat is known. Others move in it to send their scouts. */
    turn?: number;
    /** The passes since the last start. */
    passes: number;
    /** By seat. */
    players: EntdeckerPlayer[];
    /** In the order of their laying. */
    board: EntdeckerLaidTile[];
    voyage?: EntdeckerVoyage;
    hand?: EntdeckerHand;
    /** The seat of each scout that waits for the jungle, the next first. */
    scouts_to_send: number[];
    /** By number. */
    stacks: EntdeckerStack[];
    /** The open stacks. */
    open: EntdeckerOpenLot[];
    /** What the hidden stacks hold, by kind. */
    hidden: EntdeckerLot[];
    /** The tiles that did not fit, by kind. */
    discards: EntdeckerLot[];
    /** By number. */
    paths: EntdeckerPath[];
    secrets?: EntdeckerSecrets;
    view?: EntdeckerView;
    /** The seats that resigned, in order. A state with no resignation has no such field. */
    resigned?: EntdeckerResignation[];
}

/** Chance picks the seat that begins. */
export interface EntdeckerFirstSeatAction {
    type: "first_seat";
    seat: number;
}

/** Chance turns the drawn tile up. */
export interface EntdeckerRevealAction {
    type: "reveal";
    /** A tile's edges, in any rotation: `sea` SSSS, `cape` LSSS, `coast` LLSS, `strait` LSLS, `bay` LLLS, `inland` LLLL. */
    pattern: EntdeckerPattern;
    /** Left out for a plain tile. */
    event?: EntdeckerTileEvent;
}

/** Chance draws a token into the hut just reached. This is a secret. */
export interface EntdeckerStockHutAction {
    type: "stock_hut";
    /** A produce token's points. */
    value: 5 | 10 | 15;
}

/** Chance decides the back of a stack's new top. */
export interface EntdeckerUncoverAction {
    type: "uncover";
    /** A hidden stack. */
    stack: number;
    /** Whether the back shows a "?", which means an event. */
    marked: boolean;
}

/** Chance rolls a number for income. */
export interface EntdeckerRollAction {
    type: "roll";
    /** The player gets this, and every other player one more. */
    gold: number;
}

/** Chance rolls the wheel, so the player chooses the income. */
export interface EntdeckerRollWheelAction {
    type: "roll_wheel";
}

/** After the wheel, pick the number. */
export interface EntdeckerChooseIncomeAction {
    type: "choose_income";
    /** The player gets this, and every other player one more. */
    gold: number;
}

/** Put the ship on a rim space or a laid tile. Without `fee` and `tolls`, it takes the cheapest route. */
export interface EntdeckerStartAction {
    type: "start";
    /** West to east. The rim is at -1 and 12. */
    x: number;
    /** North to south. The rim is at -1 and 8. */
    y: number;
    /** Gold to the bank. */
    fee?: number;
    /** Gold to each seat. */
    tolls?: number[];
}

/** End the turn, having no start that can be afforded. */
export interface EntdeckerPassAction {
    type: "pass";
}

/** Pay for this turn's tiles. */
export interface EntdeckerBuyAction {
    type: "buy";
    /** Hidden tiles cost 1 gold each, and open ones 4. */
    source: EntdeckerSource;
    count: number;
}

/** Take a paid tile from a hidden stack. */
export interface EntdeckerDrawAction {
    type: "draw";
    /** A hidden stack. */
    stack: number;
}

/** Take a paid tile from the open stacks. */
export interface EntdeckerPickAction {
    type: "pick";
    /** A tile's edges, in any rotation: `sea` SSSS, `cape` LSSS, `coast` LLSS, `strait` LSLS, `bay` LLLS, `inland` LLLL. */
    pattern: EntdeckerPattern;
}

/** Lay the tile in hand, and sail onto it. */
export interface EntdeckerPlaceAction {
    type: "place";
    /** West to east. */
    x: number;
    /** North to south. */
    y: number;
    /** The north, east, south and west edge: L for land, S for sea. */
    edges: EntdeckerEdges;
}

/** End the voyage without landing. */
export interface EntdeckerEndTurnAction {
    type: "end_turn";
}

/** A space of a jungle path. */
export interface EntdeckerPathSpace {
    /** A jungle path. */
    path: number;
    /** Space 0 is nearest the hut. */
    space: number;
}

/** Put a unit on the ship's tile, which ends the voyage. If it takes a scout and the supply has none, `from_tile` or `from_path` names one to take back. */
export interface EntdeckerLandAction {
    type: "land";
    unit: EntdeckerUnitKind;
    /** Any land edge of the piece to land on. Only a strait needs it. */
    side?: EntdeckerSide;
    from_tile?: EntdeckerCell;
    from_path?: EntdeckerPathSpace;
}

/** Send a scout to the jungle, from a scored island or for the natives. If it takes a scout and the supply has none, `from_tile` or `from_path` names one to take back. */
export interface EntdeckerSendScoutAction {
    type: "send_scout";
    /** A jungle path. */
    path: number;
    from_tile?: EntdeckerCell;
    from_path?: EntdeckerPathSpace;
}

/** Send no scout for the natives. */
export interface EntdeckerDeclineAction {
    type: "decline";
}

/** Choose which of the waiting islands is scored next. */
export interface EntdeckerScoreIslandAction {
    type: "score_island";
    /** West to east. */
    x: number;
    /** North to south. */
    y: number;
    /** Any land edge of that tile which belongs to the island. */
    side: EntdeckerSide;
}

/** What a seat, or chance, can do in Entdecker. */
export type EntdeckerAction = EntdeckerFirstSeatAction | EntdeckerRevealAction | EntdeckerStockHutAction | EntdeckerUncoverAction | EntdeckerRollAction | EntdeckerRollWheelAction | EntdeckerChooseIncomeAction | EntdeckerStartAction | EntdeckerPassAction | EntdeckerBuyAction | EntdeckerDrawAction | EntdeckerPickAction | EntdeckerPlaceAction | EntdeckerEndTurnAction | EntdeckerLandAction | EntdeckerSendScoutAction | EntdeckerDeclineAction | EntdeckerScoreIslandAction;

/** The seat that begins is known. */
export interface EntdeckerFirstSeatChosenEvent {
    type: "first_seat_chosen";
    seat: number;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** The game has ended. */
export interface EntdeckerGameOverEvent {
    type: "game_over";
    winners: number[];
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** A player's turn begins. */
export interface EntdeckerTurnStartedEvent {
    type: "turn_started";
    seat: number;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** The die showed a number. */
export interface EntdeckerIncomeRolledEvent {
    type: "income_rolled";
    seat: number;
    /** The player gets this, and every other player one more. */
    gold: number;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** The die showed the wheel. */
export interface EntdeckerWheelRolledEvent {
    type: "wheel_rolled";
    seat: number;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** After the wheel, the player picked a number. */
export interface EntdeckerIncomeChosenEvent {
    type: "income_chosen";
    seat: number;
    /** The player gets this, and every other player one more. */
    gold: number;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** Gold changed hands. */
export interface EntdeckerGoldMovedEvent {
    type: "gold_moved";
    gold: number;
    /** Why. So far `income`, `fee`, `toll`, `tiles`, `unit`, `gold_mine`, `pirates`; more may come. */
    reason: string;
    /** Who paid. Left out, the bank. */
    from_seat?: number;
    /** Who was paid. Left out, the bank. */
    to_seat?: number;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** A player could afford no start. */
export interface EntdeckerTurnPassedEvent {
    type: "turn_passed";
    seat: number;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** The ship was put at its start. */
export interface EntdeckerVoyageStartedEvent {
    type: "voyage_started";
    seat: number;
    /** West to east. The rim is at -1 and 12. */
    x: number;
    /** North to south. The rim is at -1 and 8. */
    y: number;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** A player paid for tiles. */
export interface EntdeckerTilesBoughtEvent {
    type: "tiles_bought";
    seat: number;
    /** Hidden tiles cost 1 gold each, and open ones 4. */
    source: EntdeckerSource;
    count: number;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** A player took a stack's top tile. */
export interface EntdeckerTileDrawnEvent {
    type: "tile_drawn";
    seat: number;
    /** A hidden stack. */
    stack: number;
    /** Whether the back shows a "?", which means an event. */
    marked: boolean;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** The drawn tile was turned up. */
export interface EntdeckerTileRevealedEvent {
    type: "tile_revealed";
    seat: number;
    /** A tile's edges, in any rotation: `sea` SSSS, `cape` LSSS, `coast` LLSS, `strait` LSLS, `bay` LLLS, `inland` LLLL. */
    pattern: EntdeckerPattern;
    /** Left out for a plain tile. */
    event?: EntdeckerTileEvent;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** A player chose an open tile. */
export interface EntdeckerTilePickedEvent {
    type: "tile_picked";
    seat: number;
    /** A tile's edges, in any rotation: `sea` SSSS, `cape` LSSS, `coast` LLSS, `strait` LSLS, `bay` LLLS, `inland` LLLL. */
    pattern: EntdeckerPattern;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** A picked tile or a filler was found. Its event, if it has one, never happens. */
export interface EntdeckerTileFetchedEvent {
    type: "tile_fetched";
    /** Where it came from. So far `open`, `discards`, `hidden`, `spare`; more may come. */
    origin: string;
    /** A tile's edges, in any rotation: `sea` SSSS, `cape` LSSS, `coast` LLSS, `strait` LSLS, `bay` LLLS, `inland` LLLL. */
    pattern: EntdeckerPattern;
    /** Left out for a plain tile. */
    event?: EntdeckerTileEvent;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** The drawn tile fits nowhere. */
export interface EntdeckerTileDiscardedEvent {
    type: "tile_discarded";
    /** A tile's edges, in any rotation: `sea` SSSS, `cape` LSSS, `coast` LLSS, `strait` LSLS, `bay` LLLS, `inland` LLLL. */
    pattern: EntdeckerPattern;
    /** Left out for a plain tile. */
    event?: EntdeckerTileEvent;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** Tiles were shuffled into the hidden stacks, so each top is new. */
export interface EntdeckerStacksDealtEvent {
    type: "stacks_dealt";
    /** Which tiles. So far `hidden`, `discards`; more may come. */
    origin: string;
    /** By stack. */
    heights: number[];
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** A stack's new top shows its back. */
export interface EntdeckerStackUncoveredEvent {
    type: "stack_uncovered";
    /** A hidden stack. */
    stack: number;
    /** Whether the back shows a "?", which means an event. */
    marked: boolean;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** A player laid a tile, and the ship sailed onto it. */
export interface EntdeckerTilePlacedEvent {
    type: "tile_placed";
    seat: number;
    /** West to east. */
    x: number;
    /** North to south. */
    y: number;
    /** The north, east, south and west edge: L for land, S for sea. */
    edges: EntdeckerEdges;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** The event on the tile just laid happens. */
export interface EntdeckerEventTriggeredEvent {
    type: "event_triggered";
    seat: number;
    event: EntdeckerTileEvent;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** A player sent no scout for the natives. */
export interface EntdeckerNativesDeclinedEvent {
    type: "natives_declined";
    seat: number;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** A player took a scout back, to put it elsewhere at once. */
export interface EntdeckerScoutRecalledEvent {
    type: "scout_recalled";
    seat: number;
    from_tile?: EntdeckerCell;
    from_path?: EntdeckerPathSpace;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** A player put a unit on a tile. */
export interface EntdeckerUnitLandedEvent {
    type: "unit_landed";
    seat: number;
    unit: EntdeckerUnitKind;
    /** West to east. */
    x: number;
    /** North to south. */
    y: number;
    /** A piece of land, by its first land edge from the north, clockwise. */
    side: EntdeckerSide;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** The ship left the board. */
export interface EntdeckerVoyageEndedEvent {
    type: "voyage_ended";
    seat: number;
    /** Why. So far `stopped`, `landed`, `misfit`, `storm`; more may come. */
    reason: string;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** An enclosed cell got its tile. */
export interface EntdeckerCellFilledEvent {
    type: "cell_filled";
    /** West to east. */
    x: number;
    /** North to south. */
    y: number;
    /** The north, east, south and west edge: L for land, S for sea. */
    edges: EntdeckerEdges;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** What one seat got for an island. */
export interface EntdeckerAward {
    seat: number;
    points: number;
}

/** A finished island was scored. */
export interface EntdeckerIslandScoredEvent {
    type: "island_scored";
    /** West to east. */
    x: number;
    /** North to south. */
    y: number;
    /** With `x` and `y`, the island's first land edge in reading order. */
    side: EntdeckerSide;
    /** Its tiles, plus its waterfalls' bonuses. */
    value: number;
    /** Its tiles. */
    cells: EntdeckerCell[];
    awards: EntdeckerAward[];
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** A unit left a scored island: a fort or settlement for its supply, a scout for the jungle. */
export interface EntdeckerUnitLiftedEvent {
    type: "unit_lifted";
    seat: number;
    unit: EntdeckerUnitKind;
    /** West to east. */
    x: number;
    /** North to south. */
    y: number;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** A scout took a space in the jungle. */
export interface EntdeckerScoutSentEvent {
    type: "scout_sent";
    seat: number;
    /** A jungle path. */
    path: number;
    /** Space 0 is nearest the hut. */
    space: number;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** A token was drawn into a hut, face down. */
export interface EntdeckerHutStockedEvent {
    type: "hut_stocked";
    /** A jungle path. */
    path: number;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** A player looked at a hut's token. */
export interface EntdeckerHutSeenEvent {
    type: "hut_seen";
    seat: number;
    /** A jungle path. */
    path: number;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** At the end, a hut's token was shown to all. */
export interface EntdeckerHutOpenedEvent {
    type: "hut_opened";
    /** A jungle path. */
    path: number;
    /** A produce token's points. */
    value: 5 | 10 | 15;
    /** Who gets it. Left out, nobody. */
    seat?: number;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** A seat gave up. While two or more stay, a stand-in moves for it. */
export interface EntdeckerSeatResignedEvent {
    type: "seat_resigned";
    seat: number;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** Something that a spectator saw happen in Entdecker. More types may come: ignore those you don't know. */
export type EntdeckerEvent = EntdeckerFirstSeatChosenEvent | EntdeckerGameOverEvent | EntdeckerTurnStartedEvent | EntdeckerIncomeRolledEvent | EntdeckerWheelRolledEvent | EntdeckerIncomeChosenEvent | EntdeckerGoldMovedEvent | EntdeckerTurnPassedEvent | EntdeckerVoyageStartedEvent | EntdeckerTilesBoughtEvent | EntdeckerTileDrawnEvent | EntdeckerTileRevealedEvent | EntdeckerTilePickedEvent | EntdeckerTileFetchedEvent | EntdeckerTileDiscardedEvent | EntdeckerStacksDealtEvent | EntdeckerStackUncoveredEvent | EntdeckerTilePlacedEvent | EntdeckerEventTriggeredEvent | EntdeckerNativesDeclinedEvent | EntdeckerScoutRecalledEvent | EntdeckerUnitLandedEvent | EntdeckerVoyageEndedEvent | EntdeckerCellFilledEvent | EntdeckerIslandScoredEvent | EntdeckerUnitLiftedEvent | EntdeckerScoutSentEvent | EntdeckerHutStockedEvent | EntdeckerHutSeenEvent | EntdeckerHutOpenedEvent | EntdeckerSeatResignedEvent;

/** A Turn as one seat or a spectator sees it: safe to forward. */
export interface EntdeckerViewTurn {
    state: EntdeckerState;
    /** Whether a seat is to move, chance is, or the game is over. */
    status: TurnStatus;
    /** The seat to move, if one is. */
    to_move?: number;
    /** Each can be posted back as it is. A view has them on its own turn only. */
    actions: EntdeckerAction[];
    /** What a spectator saw happen, in order. They hold no secret. */
    events: EntdeckerEvent[];
    scores: Scores;
    /** After a move: whether it drew chance or showed a seat a secret. If not, taking it back is fair. */
    reveals?: boolean;
    /** With words: the language that they are in. */
    language?: string;
    /** With words: who is to do what, or who won. */
    prompt?: string;
    /** With words: one for each of `actions`, for the mover alone. */
    labels?: ActionLabel[];
}

/** An action, and who claims to take it. */
export interface EntdeckerMove {
    action: EntdeckerAction;
    /** Who claims to act. A backend passes the seat of its signed-in user. */
    seat?: number;
}

/** Where a game stands. */
export interface EntdeckerTurn {
    state: EntdeckerState;
    /** Whether a seat is to move, chance is, or the game is over. */
    status: TurnStatus;
    /** The seat to move, if one is. */
    to_move?: number;
    /** Each can be posted back as it is. A view has them on its own turn only. */
    actions: EntdeckerAction[];
    /** What a spectator saw happen, in order. They hold no secret. */
    events: EntdeckerEvent[];
    scores: Scores;
    /** After a move: whether it drew chance or showed a seat a secret. If not, taking it back is fair. */
    reveals?: boolean;
    /** With words: the language that they are in. */
    language?: string;
    /** With words: who is to do what, or who won. */
    prompt?: string;
    /** With words: one for each of `actions`, for the mover alone. */
    labels?: ActionLabel[];
    /** At `chance`, the odds of each of `actions`. */
    probabilities?: number[];
    /** If asked for: each seat's view, then a spectator's. */
    views?: EntdeckerViewTurn[];
    /** At `chance`, those odds as the whole numbers that a seed uses. */
    weights?: number[];
    /** From `advance`: all that it played, in order. */
    moves?: EntdeckerMove[];
    /** From `advance`: true if the bots have more to play. Call it again. */
    more?: boolean;
}

/** A state or a view. */
export interface EntdeckerActionsRequest {
    state: EntdeckerState;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** An action to judge. */
export interface EntdeckerValidateRequest {
    state: EntdeckerState;
    action: EntdeckerAction;
    /** Who claims to act. A backend passes the seat of its signed-in user. */
    seat?: number;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** An action to play. */
export interface EntdeckerApplyRequest {
    state: EntdeckerState;
    action: EntdeckerAction;
    /** Who claims to act. A backend passes the seat of its signed-in user. */
    seat?: number;
    /** Also answer `views`: what to forward to each seat, and then to spectators. */
    views?: boolean;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** A state or a view to score. */
export interface EntdeckerScoreRequest {
    state: EntdeckerState;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** A full state, and who looks at it. */
export interface EntdeckerViewRequest {
    state: EntdeckerState;
    /** Whose view. Left out, a spectator's. */
    seat?: number;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** How a game began. A seeded one needs its seed. */
export interface EntdeckerSetup {
    /** How many play. */
    players: number;
    /** Fixes all chance, so keep it from the players. Left out, `new` draws one. */
    seed?: string;
    /** `seeded`, the default, or `manual`: you apply each outcome. */
    chance?: ChanceMode;
    /** Who begins. Left out, chance decides. */
    first_seat?: number;
    options?: EntdeckerSetupOptions;
}

/** Moves to play from one of `setup` and `state`. */
export interface EntdeckerReplayRequest {
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
    setup?: EntdeckerSetup;
    state?: EntdeckerState;
    /** In a seeded game, only the seats' moves. */
    moves: EntdeckerMove[];
    /** As the last state has them. Each is played when its `ply` comes, unless the first state has it too. */
    resigned?: EntdeckerResignation[];
    /** Also answer `views`: what to forward to each seat, and then to spectators. */
    views?: boolean;
}

/** A seat that a bot plays. */
export interface EntdeckerBotSeat {
    seat: number;
    /** `greedy`, the default, `random`, `easy` or `strong`. */
    bot?: Bot;
}

/** A person's action, if there is one, and who plays the other seats. */
export interface EntdeckerAdvanceRequest {
    state: EntdeckerState;
    action?: EntdeckerAction;
    /** Who claims to act. A backend passes the seat of its signed-in user. */
    seat?: number;
    /** No seat twice. */
    bots?: EntdeckerBotSeat[];
    /** Also play any seat's only action. */
    forced?: boolean;
    /** Varies the bot's choice. It has nothing to do with the game's seed. */
    seed?: string;
    /** Also answer `views`: what to forward to each seat, and then to spectators. */
    views?: boolean;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** Moves to play from one of `setup` and `state`, and who looks back on them. */
export interface EntdeckerHistoryRequest {
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
    setup?: EntdeckerSetup;
    state?: EntdeckerState;
    /** In a seeded game, only the seats' moves. */
    moves: EntdeckerMove[];
    /** As the last state has them. Each is played when its `ply` comes, unless the first state has it too. */
    resigned?: EntdeckerResignation[];
    /** Whose view. Left out, a spectator's. */
    seat?: number;
    /** Leaves out the steps of a lower `ply`. */
    since?: number;
    /** Also give each step's view. A page then has 200 steps at most, not 1,000. */
    states?: boolean;
}

/** The start of a game, or one move or resignation. A seat's move has its `action`, as `actions` listed it. */
export interface EntdeckerHistoryStep {
    /** The state's `ply` after it. */
    ply: number;
    /** Who acted. Left out for the start, and for chance. */
    seat?: number;
    events: EntdeckerEvent[];
    /** Points after it, by seat. */
    totals: number[];
    state?: EntdeckerState;
    action?: EntdeckerAction;
}

/** A page of a game's steps. It is safe to forward to the seat that it was asked for. */
export interface EntdeckerHistory {
    steps: EntdeckerHistoryStep[];
    /** The `since` of the next page, if there is one. */
    next?: number;
    /** With words: the language that they are in. */
    language?: string;
}

/** A seat that gives up, or has run out of time. */
export interface EntdeckerResignRequest {
    state: EntdeckerState;
    /** Who resigns. */
    seat: number;
    /** Also answer `views`: what to forward to each seat, and then to spectators. */
    views?: boolean;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** A state, or the view of the seat to move. */
export interface EntdeckerSuggestRequest {
    state: EntdeckerState;
    /** `greedy`, the default, `random`, `easy` or `strong`. */
    bot?: Bot;
    /** Varies the bot's choice. It has nothing to do with the game's seed. */
    seed?: string;
    /** Also answer `ranked`, with up to so many. For `greedy` and `strong`. */
    top?: number;
}

/** One of a bot's best actions. */
export interface EntdeckerRankedAction {
    /** Its place in `actions`. */
    index: number;
    action: EntdeckerAction;
    /** 0 for the best, then lower. For `strong`, about the points given away; for `greedy`, only an order. */
    worth: number;
}

/** A bot's choice. */
export interface EntdeckerSuggestion {
    action: EntdeckerAction;
    /** If `top` was given: best first, `action` leading. */
    ranked?: EntdeckerRankedAction[];
}

/** A state or a view, and who looks at it. */
export interface EntdeckerRenderRequest {
    state: EntdeckerState;
    /** Whose view. Left out, a spectator's. */
    seat?: number;
    /** `svg`, the default; `flat_svg`, for small renderers; or `text`. */
    format?: PictureFormat;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

export type Bot = "greedy" | "random" | "easy" | "strong";

export type ChanceMode = "seeded" | "manual";

export type PictureFormat = "svg" | "flat_svg" | "text";

export type TurnStatus = "playing" | "chance" | "over";

export type IslandsDream = "rocs" | "monkeys" | "fennecs" | "dromedaries" | "elephants" | "gem_columns" | "gem_rows" | "lamps" | "snakes" | "genies";

export type IslandsPairs = "same_kind" | "roc_and_egg";

export type IslandsPhase = "first_seat" | "choose_pile" | "deal" | "hide" | "take" | "place" | "nominate" | "over";

export type IslandsPile = "top" | "middle" | "bottom" | "dream";

export type IslandsRow = "top" | "middle" | "bottom";

export type IslandsSymbol = "palm" | "roc" | "egg" | "monkey" | "fennec" | "dromedary" | "elephant" | "snake" | "bandit" | "lamp" | "ruby" | "emerald" | "sapphire";

export type EntdeckerEdges = "SSSS" | "LSSS" | "SLSS" | "SSLS" | "SSSL" | "LLSS" | "SLLS" | "SSLL" | "LSSL" | "LSLS" | "SLSL" | "LLLS" | "SLLL" | "LSLL" | "LLSL" | "LLLL";

export type EntdeckerFirstTile = "optional" | "required";

export type EntdeckerMisfit = "ends_turn" | "discards_tile";

export type EntdeckerPattern = "sea" | "cape" | "coast" | "strait" | "bay" | "inland";

export type EntdeckerPhase = "first_seat" | "roll" | "choose_income" | "start" | "buy" | "sail" | "reveal" | "place" | "natives" | "score_island" | "send_scout" | "last_hut" | "over";

export type EntdeckerScenario = "three_falls" | "great_divide" | "four_falls" | "open_sea";

export type EntdeckerSide = "north" | "east" | "south" | "west";

export type EntdeckerSource = "hidden" | "open";

export type EntdeckerTileEvent = "gold_mine" | "natives" | "pirates" | "storm";

export type EntdeckerUnitKind = "scout" | "fort" | "settlement";

/** The options of any game, by the names that `describe` lists. */
export interface AnySetupOptions {
    [field: string]: any;
}

/** Options that go together. `boxed` gives the game as it is sold. */
export interface AnyPreset {
    /** Stable. More may come. */
    name: string;
    options: AnySetupOptions;
    /** With a language: what it is called in a menu. */
    title?: string;
}

/** The description of any game. */
export interface AnyGame {
    /** Its id in routes and states. */
    id: string;
    /** Its name for people. */
    name: string;
    /** The fewest players. */
    min_players: number;
    /** The most players. */
    max_players: number;
    /** With a language: the game in a sentence. */
    about?: string;
    /** With a language: what it is called in a menu. */
    title?: string;
    options: GameOption[];
    presets?: AnyPreset[];
    /** The tag of each language that it has words in. */
    languages?: string[];
    /** With words: the language that they are in. */
    language?: string;
    /** With a language: how to play, in five minutes. */
    help?: HelpTopic[];
}

/** A game to set up. */
export interface AnyNewRequest {
    /** How many play. */
    players: number;
    /** Fixes all chance, so keep it from the players. Left out, `new` draws one. */
    seed?: string;
    /** `seeded`, the default, or `manual`: you apply each outcome. */
    chance?: ChanceMode;
    /** Who begins. Left out, chance decides. */
    first_seat?: number;
    options?: AnySetupOptions;
    /** Also answer `views`: what to forward to each seat, and then to spectators. */
    views?: boolean;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** Whose view this is, and what they know. Only a view has it. */
export interface AnyView {
    /** True for a spectator's view, which has no `seat`. */
    spectator: boolean;
    seat?: number;
}

/** A seat that gave up. */
export interface AnyResignation {
    seat: number;
    /** The `ply` of the state that it resigned in. */
    ply: number;
}

/** A state of any game, or a view of one. Post it back as it came. */
export interface AnyState {
    game: string;
    /** The version of the state's format. */
    format: number;
    /** How many actions callers have applied, manual outcomes included. It shows a stale or doubled move. */
    ply: number;
    /** Who plays chance: the service, from the seed, or the caller. */
    chance: ChanceMode;
    view?: AnyView;
    /** The seats that resigned, in order. A state with no resignation has no such field. */
    resigned?: AnyResignation[];
}

/** An action of any game. Post it back as it came. */
export interface AnyAction {
    type: string;
    [field: string]: any;
}

/** An event of any game. */
export interface AnyEvent {
    type: string;
    /** With words: its line in a log, if it is worth one. */
    text?: string;
    /** With words: true if that line heads those that follow. */
    heading?: boolean;
    /** With words: the `data-key` of the picture's part that it changed. */
    part?: string;
}

/** A Turn as one seat or a spectator sees it: safe to forward. */
export interface AnyViewTurn {
    state: AnyState;
    /** Whether a seat is to move, chance is, or the game is over. */
    status: TurnStatus;
    /** The seat to move, if one is. */
    to_move?: number;
    /** Each can be posted back as it is. A view has them on its own turn only. */
    actions: AnyAction[];
    /** What a spectator saw happen, in order. They hold no secret. */
    events: AnyEvent[];
    scores: Scores;
    /** After a move: whether it drew chance or showed a seat a secret. If not, taking it back is fair. */
    reveals?: boolean;
    /** With words: the language that they are in. */
    language?: string;
    /** With words: who is to do what, or who won. */
    prompt?: string;
    /** With words: one for each of `actions`, for the mover alone. */
    labels?: ActionLabel[];
}

/** An action, and who claims to take it. */
export interface AnyMove {
    action: AnyAction;
    /** Who claims to act. A backend passes the seat of its signed-in user. */
    seat?: number;
}

/** Where a game stands. */
export interface AnyTurn {
    state: AnyState;
    /** Whether a seat is to move, chance is, or the game is over. */
    status: TurnStatus;
    /** The seat to move, if one is. */
    to_move?: number;
    /** Each can be posted back as it is. A view has them on its own turn only. */
    actions: AnyAction[];
    /** What a spectator saw happen, in order. They hold no secret. */
    events: AnyEvent[];
    scores: Scores;
    /** After a move: whether it drew chance or showed a seat a secret. If not, taking it back is fair. */
    reveals?: boolean;
    /** With words: the language that they are in. */
    language?: string;
    /** With words: who is to do what, or who won. */
    prompt?: string;
    /** With words: one for each of `actions`, for the mover alone. */
    labels?: ActionLabel[];
    /** At `chance`, the odds of each of `actions`. */
    probabilities?: number[];
    /** If asked for: each seat's view, then a spectator's. */
    views?: AnyViewTurn[];
    /** At `chance`, those odds as the whole numbers that a seed uses. */
    weights?: number[];
    /** From `advance`: all that it played, in order. */
    moves?: AnyMove[];
    /** From `advance`: true if the bots have more to play. Call it again. */
    more?: boolean;
}

/** A state or a view. */
export interface AnyActionsRequest {
    state: AnyState;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** An action to judge. */
export interface AnyValidateRequest {
    state: AnyState;
    action: AnyAction;
    /** Who claims to act. A backend passes the seat of its signed-in user. */
    seat?: number;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** An action to play. */
export interface AnyApplyRequest {
    state: AnyState;
    action: AnyAction;
    /** Who claims to act. A backend passes the seat of its signed-in user. */
    seat?: number;
    /** Also answer `views`: what to forward to each seat, and then to spectators. */
    views?: boolean;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** A state or a view to score. */
export interface AnyScoreRequest {
    state: AnyState;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** A full state, and who looks at it. */
export interface AnyViewRequest {
    state: AnyState;
    /** Whose view. Left out, a spectator's. */
    seat?: number;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** How a game began. A seeded one needs its seed. */
export interface AnySetup {
    /** How many play. */
    players: number;
    /** Fixes all chance, so keep it from the players. Left out, `new` draws one. */
    seed?: string;
    /** `seeded`, the default, or `manual`: you apply each outcome. */
    chance?: ChanceMode;
    /** Who begins. Left out, chance decides. */
    first_seat?: number;
    options?: AnySetupOptions;
}

/** Moves to play from one of `setup` and `state`. */
export interface AnyReplayRequest {
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
    setup?: AnySetup;
    state?: AnyState;
    /** In a seeded game, only the seats' moves. */
    moves: AnyMove[];
    /** As the last state has them. Each is played when its `ply` comes, unless the first state has it too. */
    resigned?: AnyResignation[];
    /** Also answer `views`: what to forward to each seat, and then to spectators. */
    views?: boolean;
}

/** A seat that a bot plays. */
export interface AnyBotSeat {
    seat: number;
    /** `greedy`, the default, `random`, `easy` or `strong`. */
    bot?: Bot;
}

/** A person's action, if there is one, and who plays the other seats. */
export interface AnyAdvanceRequest {
    state: AnyState;
    action?: AnyAction;
    /** Who claims to act. A backend passes the seat of its signed-in user. */
    seat?: number;
    /** No seat twice. */
    bots?: AnyBotSeat[];
    /** Also play any seat's only action. */
    forced?: boolean;
    /** Varies the bot's choice. It has nothing to do with the game's seed. */
    seed?: string;
    /** Also answer `views`: what to forward to each seat, and then to spectators. */
    views?: boolean;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** Moves to play from one of `setup` and `state`, and who looks back on them. */
export interface AnyHistoryRequest {
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
    setup?: AnySetup;
    state?: AnyState;
    /** In a seeded game, only the seats' moves. */
    moves: AnyMove[];
    /** As the last state has them. Each is played when its `ply` comes, unless the first state has it too. */
    resigned?: AnyResignation[];
    /** Whose view. Left out, a spectator's. */
    seat?: number;
    /** Leaves out the steps of a lower `ply`. */
    since?: number;
    /** Also give each step's view. A page then has 200 steps at most, not 1,000. */
    states?: boolean;
}

/** The start of a game, or one move or resignation. A seat's move has its `action`, as `actions` listed it. */
export interface AnyHistoryStep {
    /** The state's `ply` after it. */
    ply: number;
    /** Who acted. Left out for the start, and for chance. */
    seat?: number;
    events: AnyEvent[];
    /** Points after it, by seat. */
    totals: number[];
    state?: AnyState;
    action?: AnyAction;
}

/** A page of a game's steps. It is safe to forward to the seat that it was asked for. */
export interface AnyHistory {
    steps: AnyHistoryStep[];
    /** The `since` of the next page, if there is one. */
    next?: number;
    /** With words: the language that they are in. */
    language?: string;
}

/** A seat that gives up, or has run out of time. */
export interface AnyResignRequest {
    state: AnyState;
    /** Who resigns. */
    seat: number;
    /** Also answer `views`: what to forward to each seat, and then to spectators. */
    views?: boolean;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}

/** A state, or the view of the seat to move. */
export interface AnySuggestRequest {
    state: AnyState;
    /** `greedy`, the default, `random`, `easy` or `strong`. */
    bot?: Bot;
    /** Varies the bot's choice. It has nothing to do with the game's seed. */
    seed?: string;
    /** Also answer `ranked`, with up to so many. For `greedy` and `strong`. */
    top?: number;
}

/** One of a bot's best actions. */
export interface AnyRankedAction {
    /** Its place in `actions`. */
    index: number;
    action: AnyAction;
    /** 0 for the best, then lower. For `strong`, about the points given away; for `greedy`, only an order. */
    worth: number;
}

/** A bot's choice. */
export interface AnySuggestion {
    action: AnyAction;
    /** If `top` was given: best first, `action` leading. */
    ranked?: AnyRankedAction[];
}

/** A state or a view, and who looks at it. */
export interface AnyRenderRequest {
    state: AnyState;
    /** Whose view. Left out, a spectator's. */
    seat?: number;
    /** `svg`, the default; `flat_svg`, for small renderers; or `text`. */
    format?: PictureFormat;
    /** Asks for words in this language, such as `en` or `fr`. A tag that Skerry lacks gets `en`. */
    language?: string;
    /** Asks for words with these names, one for each seat and with no control character. Alone, it implies `en`. */
    names?: string[];
}
