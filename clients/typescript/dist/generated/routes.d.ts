// Generated from openapi.yaml by scripts/generate_clients.py. Do not edit.
import type { CallOptions, Transport } from "../transport.js";
import { Waiting } from "../waiting.js";
import type * as types from "./types.js";
/** The routes of 1001 Islands. */
export declare class IslandsRoutes {
    private readonly transport;
    /** The routes of sealed games, whose players hold tickets instead of states. */
    readonly sealed: IslandsSealedRoutes;
    constructor(transport: Transport);
    /** Describe the game. Its player counts, the options of `new`, their presets and the default tiles. With a language, how to play it. */
    describe(options?: CallOptions & {
        language?: string | undefined;
    }): Promise<types.IslandsGame>;
    /** Set a game up. Store the `state` that comes back: Skerry keeps nothing. It holds secrets, so send players views. */
    new(request: types.IslandsNewRequest, options?: CallOptions): Promise<types.IslandsTurn>;
    /** List the legal actions. Where a stored state or a view stands. The answer has no events. */
    actions(request: types.IslandsActionsRequest, options?: CallOptions): Promise<types.IslandsTurn>;
    /** Judge an action without playing it. A refused action is a 200 here, with the refusal that `apply` would give. A view acts as its seat. */
    validate(request: types.IslandsValidateRequest, options?: CallOptions): Promise<types.Verdict>;
    /** Play an action. In a seeded game, all the chance that follows is played too. It takes a full state, never a view. The codes of its refusals, so far: `game_over`, `not_your_turn`, `wrong_phase`, `impossible_outcome`, `already_resigned`, `pile_exhausted`, `slot_empty`, `cell_occupied`, `not_adjacent`, `no_such_seat`, `already_served`. */
    apply(request: types.IslandsApplyRequest, options?: CallOptions): Promise<types.IslandsTurn>;
    /** Score a state. Totals and their lines for a state or a view, with the winners if the game is over. */
    score(request: types.IslandsScoreRequest, options?: CallOptions): Promise<types.Scores>;
    /** Show a state as one seat sees it. The view has the public part of the state and what that seat knows. The answer has no events. */
    view(request: types.IslandsViewRequest, options?: CallOptions): Promise<types.IslandsViewTurn>;
    /** Play many moves. Answers what the last `apply` would have. A refusal has the `index` of the first bad move. */
    replay(request: types.IslandsReplayRequest, options?: CallOptions): Promise<types.IslandsTurn>;
    /** Play an action, and then the bots. It stops when a person must choose, at a manual game's chance, or at the end. If `more` is true, call again. */
    advance(request: types.IslandsAdvanceRequest, options?: CallOptions): Promise<types.IslandsTurn>;
    /** List the steps of a game. For a log, a player who reconnects, or a replay viewer. A bad move is refused as in `replay`, on any page. */
    history(request: types.IslandsHistoryRequest, options?: CallOptions): Promise<types.IslandsHistory>;
    /** Give a seat up. While two or more seats stay, the game goes on: call `advance`, which moves for a seat that has resigned. */
    resign(request: types.IslandsResignRequest, options?: CallOptions): Promise<types.IslandsTurn>;
    /** Ask a bot for an action. The bot decides from the mover's view alone. Its choices may change from one release to the next. */
    suggest(request: types.IslandsSuggestRequest, options?: CallOptions): Promise<types.IslandsSuggestion>;
    /** Draw the table. One seat's view, as a self-contained SVG or as text. The artwork may change from one release to the next. */
    render(request: types.IslandsRenderRequest, options?: CallOptions): Promise<string>;
    /** Score a real table. Type in what lies on the table, whatever the tile set, and get the score pad's lines and the winners. */
    scoreSheet(request: types.IslandsScoreSheetRequest, options?: CallOptions): Promise<types.Scores>;
}
/** The sealed routes of 1001 Islands. */
export declare class IslandsSealedRoutes extends Waiting<types.IslandsSealedTurn> {
    private readonly transport;
    constructor(transport: Transport);
    /** Set a sealed game up. The answer has a spectator's ticket, which is the invitation. Each person joins with it, the creator too. */
    new(request: types.IslandsSealedNewRequest, options?: CallOptions): Promise<types.IslandsSealedTurn>;
    /** Take a seat in a sealed game. The answer has that seat's ticket. Nobody moves until every seat is taken. */
    join(request: types.IslandsSealedJoinRequest, options?: CallOptions): Promise<types.IslandsSealedTurn>;
    /** Play an action in a sealed game, and then the bots. The ticket must be at the game's newest `ply`. A repeat of a move that was played is answered as `view` is. */
    play(request: types.IslandsSealedPlayRequest, options?: CallOptions): Promise<types.IslandsSealedTurn>;
    /** Wait until a sealed game changes. It needs no ticket, and changes nothing. It may answer early, so leave a second between calls with no news. */
    version(options: CallOptions & {
        id: string;
        after?: number | undefined;
    }): Promise<types.SealedVersion>;
    /** Show a sealed game as it stands. Call it when `version` differs from yours, when `seconds_left` runs out, and while `more` is true. */
    view(request: types.SealedRequest, options?: CallOptions): Promise<types.IslandsSealedTurn>;
    /** List the steps of a sealed game. A page of them, as the ticket's seat saw them. */
    history(request: types.SealedHistoryRequest, options?: CallOptions): Promise<types.IslandsHistory>;
    /** Give the ticket's seat up. Before the game begins, the seat is free again. Later, while two or more seats stay, a stand-in moves for it.
A repeat is answered as `view` is. */
    resign(request: types.SealedRequest, options?: CallOptions): Promise<types.IslandsSealedTurn>;
}
/** The routes of Entdecker. */
export declare class EntdeckerRoutes {
    private readonly transport;
    /** The routes of sealed games, whose players hold tickets instead of states. */
    readonly sealed: EntdeckerSealedRoutes;
    constructor(transport: Transport);
    /** Describe the game. Its player counts, the options of `new`, their presets and the default tiles. With a language, how to play it. */
    describe(options?: CallOptions & {
        language?: string | undefined;
    }): Promise<types.EntdeckerGame>;
    /** Set a game up. Store the `state` that comes back: Skerry keeps nothing. It holds secrets, so send players views. */
    new(request: types.EntdeckerNewRequest, options?: CallOptions): Promise<types.EntdeckerTurn>;
    /** List the legal actions. Where a stored state or a view stands. The answer has no events. */
    actions(request: types.EntdeckerActionsRequest, options?: CallOptions): Promise<types.EntdeckerTurn>;
    /** Judge an action without playing it. A refused action is a 200 here, with the refusal that `apply` would give. A view acts as its seat. */
    validate(request: types.EntdeckerValidateRequest, options?: CallOptions): Promise<types.Verdict>;
    /** Play an action. In a seeded game, all the chance that follows is played too. It takes a full state, never a view. The codes of its refusals, so far: `game_over`, `not_your_turn`, `wrong_phase`, `impossible_outcome`, `already_resigned`, `not_a_start`, `no_route`, `no_such_payment`, `not_enough_gold`, `must_sail`, `wrong_source`, `no_tiles_left`, `dead_end`, `stack_empty`, `does_not_fit`, `cell_occupied`, `not_next_to_ship`, `wrong_tile`, `edge_mismatch`, `must_draw_first`, `no_land_here`, `side_required`, `no_unit_left`, `bad_recall`, `path_full`, `no_such_island`. */
    apply(request: types.EntdeckerApplyRequest, options?: CallOptions): Promise<types.EntdeckerTurn>;
    /** Score a state. Totals and their lines for a state or a view, with the winners if the game is over. */
    score(request: types.EntdeckerScoreRequest, options?: CallOptions): Promise<types.Scores>;
    /** Show a state as one seat sees it. The view has the public part of the state and what that seat knows. The answer has no events. */
    view(request: types.EntdeckerViewRequest, options?: CallOptions): Promise<types.EntdeckerViewTurn>;
    /** Play many moves. Answers what the last `apply` would have. A refusal has the `index` of the first bad move. */
    replay(request: types.EntdeckerReplayRequest, options?: CallOptions): Promise<types.EntdeckerTurn>;
    /** Play an action, and then the bots. It stops when a person must choose, at a manual game's chance, or at the end. If `more` is true, call again. */
    advance(request: types.EntdeckerAdvanceRequest, options?: CallOptions): Promise<types.EntdeckerTurn>;
    /** List the steps of a game. For a log, a player who reconnects, or a replay viewer. A bad move is refused as in `replay`, on any page. */
    history(request: types.EntdeckerHistoryRequest, options?: CallOptions): Promise<types.EntdeckerHistory>;
    /** Give a seat up. While two or more seats stay, the game goes on: call `advance`, which moves for a seat that has resigned. */
    resign(request: types.EntdeckerResignRequest, options?: CallOptions): Promise<types.EntdeckerTurn>;
    /** Ask a bot for an action. The bot decides from the mover's view alone. Its choices may change from one release to the next. */
    suggest(request: types.EntdeckerSuggestRequest, options?: CallOptions): Promise<types.EntdeckerSuggestion>;
    /** Draw the table. One seat's view, as a self-contained SVG or as text. The artwork may change from one release to the next. */
    render(request: types.EntdeckerRenderRequest, options?: CallOptions): Promise<string>;
}
/** The sealed routes of Entdecker. */
export declare class EntdeckerSealedRoutes extends Waiting<types.EntdeckerSealedTurn> {
    private readonly transport;
    constructor(transport: Transport);
    /** Set a sealed game up. The answer has a spectator's ticket, which is the invitation. Each person joins with it, the creator too. */
    new(request: types.EntdeckerSealedNewRequest, options?: CallOptions): Promise<types.EntdeckerSealedTurn>;
    /** Take a seat in a sealed game. The answer has that seat's ticket. Nobody moves until every seat is taken. */
    join(request: types.EntdeckerSealedJoinRequest, options?: CallOptions): Promise<types.EntdeckerSealedTurn>;
    /** Play an action in a sealed game, and then the bots. The ticket must be at the game's newest `ply`. A repeat of a move that was played is answered as `view` is. */
    play(request: types.EntdeckerSealedPlayRequest, options?: CallOptions): Promise<types.EntdeckerSealedTurn>;
    /** Wait until a sealed game changes. It needs no ticket, and changes nothing. It may answer early, so leave a second between calls with no news. */
    version(options: CallOptions & {
        id: string;
        after?: number | undefined;
    }): Promise<types.SealedVersion>;
    /** Show a sealed game as it stands. Call it when `version` differs from yours, when `seconds_left` runs out, and while `more` is true. */
    view(request: types.SealedRequest, options?: CallOptions): Promise<types.EntdeckerSealedTurn>;
    /** List the steps of a sealed game. A page of them, as the ticket's seat saw them. */
    history(request: types.SealedHistoryRequest, options?: CallOptions): Promise<types.EntdeckerHistory>;
    /** Give the ticket's seat up. Before the game begins, the seat is free again. Later, while two or more seats stay, a stand-in moves for it.
A repeat is answered as `view` is. */
    resign(request: types.SealedRequest, options?: CallOptions): Promise<types.EntdeckerSealedTurn>;
}
/** The routes of any game. */
export declare class AnyRoutes {
    private readonly transport;
    private readonly game;
    /** The routes of sealed games, whose players hold tickets instead of states. */
    readonly sealed: AnySealedRoutes;
    constructor(transport: Transport, game: string);
    /** Describe the game. Its player counts, the options of `new`, their presets and the default tiles. With a language, how to play it. */
    describe(options?: CallOptions & {
        language?: string | undefined;
    }): Promise<types.AnyGame>;
    /** Set a game up. Store the `state` that comes back: Skerry keeps nothing. It holds secrets, so send players views. */
    new(request: types.AnyNewRequest, options?: CallOptions): Promise<types.AnyTurn>;
    /** List the legal actions. Where a stored state or a view stands. The answer has no events. */
    actions(request: types.AnyActionsRequest, options?: CallOptions): Promise<types.AnyTurn>;
    /** Judge an action without playing it. A refused action is a 200 here, with the refusal that `apply` would give. A view acts as its seat. */
    validate(request: types.AnyValidateRequest, options?: CallOptions): Promise<types.Verdict>;
    /** Play an action. In a seeded game, all the chance that follows is played too. It takes a full state, never a view. */
    apply(request: types.AnyApplyRequest, options?: CallOptions): Promise<types.AnyTurn>;
    /** Score a state. Totals and their lines for a state or a view, with the winners if the game is over. */
    score(request: types.AnyScoreRequest, options?: CallOptions): Promise<types.Scores>;
    /** Show a state as one seat sees it. The view has the public part of the state and what that seat knows. The answer has no events. */
    view(request: types.AnyViewRequest, options?: CallOptions): Promise<types.AnyViewTurn>;
    /** Play many moves. Answers what the last `apply` would have. A refusal has the `index` of the first bad move. */
    replay(request: types.AnyReplayRequest, options?: CallOptions): Promise<types.AnyTurn>;
    /** Play an action, and then the bots. It stops when a person must choose, at a manual game's chance, or at the end. If `more` is true, call again. */
    advance(request: types.AnyAdvanceRequest, options?: CallOptions): Promise<types.AnyTurn>;
    /** List the steps of a game. For a log, a player who reconnects, or a replay viewer. A bad move is refused as in `replay`, on any page. */
    history(request: types.AnyHistoryRequest, options?: CallOptions): Promise<types.AnyHistory>;
    /** Give a seat up. While two or more seats stay, the game goes on: call `advance`, which moves for a seat that has resigned. */
    resign(request: types.AnyResignRequest, options?: CallOptions): Promise<types.AnyTurn>;
    /** Ask a bot for an action. The bot decides from the mover's view alone. Its choices may change from one release to the next. */
    suggest(request: types.AnySuggestRequest, options?: CallOptions): Promise<types.AnySuggestion>;
    /** Draw the table. One seat's view, as a self-contained SVG or as text. The artwork may change from one release to the next. */
    render(request: types.AnyRenderRequest, options?: CallOptions): Promise<string>;
}
/** The sealed routes of any game. */
export declare class AnySealedRoutes extends Waiting<types.AnySealedTurn> {
    private readonly transport;
    private readonly game;
    constructor(transport: Transport, game: string);
    /** Set a sealed game up. The answer has a spectator's ticket, which is the invitation. Each person joins with it, the creator too. */
    new(request: types.AnySealedNewRequest, options?: CallOptions): Promise<types.AnySealedTurn>;
    /** Take a seat in a sealed game. The answer has that seat's ticket. Nobody moves until every seat is taken. */
    join(request: types.AnySealedJoinRequest, options?: CallOptions): Promise<types.AnySealedTurn>;
    /** Play an action in a sealed game, and then the bots. The ticket must be at the game's newest `ply`. A repeat of a move that was played is answered as `view` is. */
    play(request: types.AnySealedPlayRequest, options?: CallOptions): Promise<types.AnySealedTurn>;
    /** Wait until a sealed game changes. It needs no ticket, and changes nothing. It may answer early, so leave a second between calls with no news. */
    version(options: CallOptions & {
        id: string;
        after?: number | undefined;
    }): Promise<types.SealedVersion>;
    /** Show a sealed game as it stands. Call it when `version` differs from yours, when `seconds_left` runs out, and while `more` is true. */
    view(request: types.SealedRequest, options?: CallOptions): Promise<types.AnySealedTurn>;
    /** List the steps of a sealed game. A page of them, as the ticket's seat saw them. */
    history(request: types.SealedHistoryRequest, options?: CallOptions): Promise<types.AnyHistory>;
    /** Give the ticket's seat up. Before the game begins, the seat is free again. Later, while two or more seats stay, a stand-in moves for it.
A repeat is answered as `view` is. */
    resign(request: types.SealedRequest, options?: CallOptions): Promise<types.AnySealedTurn>;
}
/** Every route of the service. */
export declare class Routes {
    private readonly transport;
    /** 1001 Islands */
    readonly islands: IslandsRoutes;
    /** Entdecker */
    readonly entdecker: EntdeckerRoutes;
    constructor(transport: Transport);
    /** The routes of the game that has this id, with types that suit any game. */
    game(id: string): AnyRoutes;
    /** List the games. Each game has its routes under `/v1/games/{id}`. */
    listGames(options?: CallOptions & {
        language?: string | undefined;
    }): Promise<types.GameList>;
    /** Check the service. It needs no API key, and stays 200 when the cache or the store is down. */
    health(options?: CallOptions): Promise<types.Health>;
}
