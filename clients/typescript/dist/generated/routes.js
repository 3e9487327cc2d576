// Generated from openapi.yaml by scripts/generate_clients.py. Do not edit.
import { Waiting } from "../waiting.js";
/** The routes of 1001 Islands. */
export class IslandsRoutes {
    transport;
    /** The routes of sealed games, whose players hold tickets instead of states. */
    sealed;
    constructor(transport) {
        this.transport = transport;
        this.sealed = new IslandsSealedRoutes(transport);
    }
    /** Describe the game. Its player counts, the options of `new`, their presets and the default tiles. With a language, how to play it. */
    describe(options) {
        return this.transport.json("/v1/games/1001-islands", { query: { language: options?.language } }, options);
    }
    /** Set a game up. Store the `state` that comes back: Skerry keeps nothing. It holds secrets, so send players views. */
    new(request, options) {
        return this.transport.json("/v1/games/1001-islands/new", { body: request }, options);
    }
    /** List the legal actions. Where a stored state or a view stands. The answer has no events. */
    actions(request, options) {
        return this.transport.json("/v1/games/1001-islands/actions", { body: request }, options);
    }
    /** Judge an action without playing it. A refused action is a 200 here, with the refusal that `apply` would give. A view acts as its seat. */
    validate(request, options) {
        return this.transport.json("/v1/games/1001-islands/validate", { body: request }, options);
    }
    /** Play an action. In a seeded game, all the chance that follows is played too. It takes a full state, never a view. The codes of its refusals, so far: `game_over`, `not_your_turn`, `wrong_phase`, `impossible_outcome`, `already_resigned`, `pile_exhausted`, `slot_empty`, `cell_occupied`, `not_adjacent`, `no_such_seat`, `already_served`. */
    apply(request, options) {
        return this.transport.json("/v1/games/1001-islands/apply", { body: request }, options);
    }
    /** Score a state. Totals and their lines for a state or a view, with the winners if the game is over. */
    score(request, options) {
        return this.transport.json("/v1/games/1001-islands/score", { body: request }, options);
    }
    /** Show a state as one seat sees it. The view has the public part of the state and what that seat knows. The answer has no events. */
    view(request, options) {
        return this.transport.json("/v1/games/1001-islands/view", { body: request }, options);
    }
    /** Play many moves. Answers what the last `apply` would have. A refusal has the `index` of the first bad move. */
    replay(request, options) {
        return this.transport.json("/v1/games/1001-islands/replay", { body: request }, options);
    }
    /** Play an action, and then the bots. It stops when a person must choose, at a manual game's chance, or at the end. If `more` is true, call again. */
    advance(request, options) {
        return this.transport.json("/v1/games/1001-islands/advance", { body: request }, options);
    }
    /** List the steps of a game. For a log, a player who reconnects, or a replay viewer. A bad move is refused as in `replay`, on any page. */
    history(request, options) {
        return this.transport.json("/v1/games/1001-islands/history", { body: request }, options);
    }
    /** Give a seat up. While two or more seats stay, the game goes on: call `advance`, which moves for a seat that has resigned. */
    resign(request, options) {
        return this.transport.json("/v1/games/1001-islands/resign", { body: request }, options);
    }
    /** Ask a bot for an action. The bot decides from the mover's view alone. Its choices may change from one release to the next. */
    suggest(request, options) {
        return this.transport.json("/v1/games/1001-islands/suggest", { body: request }, options);
    }
    /** Draw the table. One seat's view, as a self-contained SVG or as text. The artwork may change from one release to the next. */
    render(request, options) {
        return this.transport.text("/v1/games/1001-islands/render", { body: request }, options);
    }
    /** Score a real table. Type in what lies on the table, whatever the tile set, and get the score pad's lines and the winners. */
    scoreSheet(request, options) {
        return this.transport.json("/v1/games/1001-islands/score-sheet", { body: request }, options);
    }
}
/** The sealed routes of 1001 Islands. */
export class IslandsSealedRoutes extends Waiting {
    transport;
    constructor(transport) {
        super();
        this.transport = transport;
    }
    /** Set a sealed game up. The answer has a spectator's ticket, which is the invitation. Each person joins with it, the creator too. */
    new(request, options) {
        return this.transport.json("/v1/games/1001-islands/sealed/new", { body: request }, options);
    }
    /** Take a seat in a sealed game. The answer has that seat's ticket. Nobody moves until every seat is taken. */
    join(request, options) {
        return this.transport.json("/v1/games/1001-islands/sealed/join", { body: request }, options);
    }
    /** Play an action in a sealed game, and then the bots. The ticket must be at the game's newest `ply`. A repeat of a move that was played is answered as `view` is. */
    play(request, options) {
        return this.transport.json("/v1/games/1001-islands/sealed/play", { body: request }, options);
    }
    /** Wait until a sealed game changes. It needs no ticket, and changes nothing. It may answer early, so leave a second between calls with no news. */
    version(options) {
        return this.transport.json("/v1/games/1001-islands/sealed/version", { query: { id: options.id, after: options.after } }, options);
    }
    /** Show a sealed game as it stands. Call it when `version` differs from yours, when `seconds_left` runs out, and while `more` is true. */
    view(request, options) {
        return this.transport.json("/v1/games/1001-islands/sealed/view", { body: request }, options);
    }
    /** List the steps of a sealed game. A page of them, as the ticket's seat saw them. */
    history(request, options) {
        return this.transport.json("/v1/games/1001-islands/sealed/history", { body: request }, options);
    }
    /** Give the ticket's seat up. Before the game begins, the seat is free again. Later, while two or more seats stay, a stand-in moves for it.
A repeat is answered as `view` is. */
    resign(request, options) {
        return this.transport.json("/v1/games/1001-islands/sealed/resign", { body: request }, options);
    }
}
/** The routes of Entdecker. */
export class EntdeckerRoutes {
    transport;
    /** The routes of sealed games, whose players hold tickets instead of states. */
    sealed;
    constructor(transport) {
        this.transport = transport;
        this.sealed = new EntdeckerSealedRoutes(transport);
    }
    /** Describe the game. Its player counts, the options of `new`, their presets and the default tiles. With a language, how to play it. */
    describe(options) {
        return this.transport.json("/v1/games/entdecker", { query: { language: options?.language } }, options);
    }
    /** Set a game up. Store the `state` that comes back: Skerry keeps nothing. It holds secrets, so send players views. */
    new(request, options) {
        return this.transport.json("/v1/games/entdecker/new", { body: request }, options);
    }
    /** List the legal actions. Where a stored state or a view stands. The answer has no events. */
    actions(request, options) {
        return this.transport.json("/v1/games/entdecker/actions", { body: request }, options);
    }
    /** Judge an action without playing it. A refused action is a 200 here, with the refusal that `apply` would give. A view acts as its seat. */
    validate(request, options) {
        return this.transport.json("/v1/games/entdecker/validate", { body: request }, options);
    }
    /** Play an action. In a seeded game, all the chance that follows is played too. It takes a full state, never a view. The codes of its refusals, so far: `game_over`, `not_your_turn`, `wrong_phase`, `impossible_outcome`, `already_resigned`, `not_a_start`, `no_route`, `no_such_payment`, `not_enough_gold`, `must_sail`, `wrong_source`, `no_tiles_left`, `dead_end`, `stack_empty`, `does_not_fit`, `cell_occupied`, `not_next_to_ship`, `wrong_tile`, `edge_mismatch`, `must_draw_first`, `no_land_here`, `side_required`, `no_unit_left`, `bad_recall`, `path_full`, `no_such_island`. */
    apply(request, options) {
        return this.transport.json("/v1/games/entdecker/apply", { body: request }, options);
    }
    /** Score a state. Totals and their lines for a state or a view, with the winners if the game is over. */
    score(request, options) {
        return this.transport.json("/v1/games/entdecker/score", { body: request }, options);
    }
    /** Show a state as one seat sees it. The view has the public part of the state and what that seat knows. The answer has no events. */
    view(request, options) {
        return this.transport.json("/v1/games/entdecker/view", { body: request }, options);
    }
    /** Play many moves. Answers what the last `apply` would have. A refusal has the `index` of the first bad move. */
    replay(request, options) {
        return this.transport.json("/v1/games/entdecker/replay", { body: request }, options);
    }
    /** Play an action, and then the bots. It stops when a person must choose, at a manual game's chance, or at the end. If `more` is true, call again. */
    advance(request, options) {
        return this.transport.json("/v1/games/entdecker/advance", { body: request }, options);
    }
    /** List the steps of a game. For a log, a player who reconnects, or a replay viewer. A bad move is refused as in `replay`, on any page. */
    history(request, options) {
        return this.transport.json("/v1/games/entdecker/history", { body: request }, options);
    }
    /** Give a seat up. While two or more seats stay, the game goes on: call `advance`, which moves for a seat that has resigned. */
    resign(request, options) {
        return this.transport.json("/v1/games/entdecker/resign", { body: request }, options);
    }
    /** Ask a bot for an action. The bot decides from the mover's view alone. Its choices may change from one release to the next. */
    suggest(request, options) {
        return this.transport.json("/v1/games/entdecker/suggest", { body: request }, options);
    }
    /** Draw the table. One seat's view, as a self-contained SVG or as text. The artwork may change from one release to the next. */
    render(request, options) {
        return this.transport.text("/v1/games/entdecker/render", { body: request }, options);
    }
}
/** The sealed routes of Entdecker. */
export class EntdeckerSealedRoutes extends Waiting {
    transport;
    constructor(transport) {
        super();
        this.transport = transport;
    }
    /** Set a sealed game up. The answer has a spectator's ticket, which is the invitation. Each person joins with it, the creator too. */
    new(request, options) {
        return this.transport.json("/v1/games/entdecker/sealed/new", { body: request }, options);
    }
    /** Take a seat in a sealed game. The answer has that seat's ticket. Nobody moves until every seat is taken. */
    join(request, options) {
        return this.transport.json("/v1/games/entdecker/sealed/join", { body: request }, options);
    }
    /** Play an action in a sealed game, and then the bots. The ticket must be at the game's newest `ply`. A repeat of a move that was played is answered as `view` is. */
    play(request, options) {
        return this.transport.json("/v1/games/entdecker/sealed/play", { body: request }, options);
    }
    /** Wait until a sealed game changes. It needs no ticket, and changes nothing. It may answer early, so leave a second between calls with no news. */
    version(options) {
        return this.transport.json("/v1/games/entdecker/sealed/version", { query: { id: options.id, after: options.after } }, options);
    }
    /** Show a sealed game as it stands. Call it when `version` differs from yours, when `seconds_left` runs out, and while `more` is true. */
    view(request, options) {
        return this.transport.json("/v1/games/entdecker/sealed/view", { body: request }, options);
    }
    /** List the steps of a sealed game. A page of them, as the ticket's seat saw them. */
    history(request, options) {
        return this.transport.json("/v1/games/entdecker/sealed/history", { body: request }, options);
    }
    /** Give the ticket's seat up. Before the game begins, the seat is free again. Later, while two or more seats stay, a stand-in moves for it.
A repeat is answered as `view` is. */
    resign(request, options) {
        return this.transport.json("/v1/games/entdecker/sealed/resign", { body: request }, options);
    }
}
/** The routes of any game. */
export class AnyRoutes {
    transport;
    game;
    /** The routes of sealed games, whose players hold tickets instead of states. */
    sealed;
    constructor(transport, game) {
        this.transport = transport;
        this.game = game;
        this.sealed = new AnySealedRoutes(transport, game);
    }
    /** Describe the game. Its player counts, the options of `new`, their presets and the default tiles. With a language, how to play it. */
    describe(options) {
        return this.transport.json(`/v1/games/${this.game}`, { query: { language: options?.language } }, options);
    }
    /** Set a game up. Store the `state` that comes back: Skerry keeps nothing. It holds secrets, so send players views. */
    new(request, options) {
        return this.transport.json(`/v1/games/${this.game}/new`, { body: request }, options);
    }
    /** List the legal actions. Where a stored state or a view stands. The answer has no events. */
    actions(request, options) {
        return this.transport.json(`/v1/games/${this.game}/actions`, { body: request }, options);
    }
    /** Judge an action without playing it. A refused action is a 200 here, with the refusal that `apply` would give. A view acts as its seat. */
    validate(request, options) {
        return this.transport.json(`/v1/games/${this.game}/validate`, { body: request }, options);
    }
    /** Play an action. In a seeded game, all the chance that follows is played too. It takes a full state, never a view. */
    apply(request, options) {
        return this.transport.json(`/v1/games/${this.game}/apply`, { body: request }, options);
    }
    /** Score a state. Totals and their lines for a state or a view, with the winners if the game is over. */
    score(request, options) {
        return this.transport.json(`/v1/games/${this.game}/score`, { body: request }, options);
    }
    /** Show a state as one seat sees it. The view has the public part of the state and what that seat knows. The answer has no events. */
    view(request, options) {
        return this.transport.json(`/v1/games/${this.game}/view`, { body: request }, options);
    }
    /** Play many moves. Answers what the last `apply` would have. A refusal has the `index` of the first bad move. */
    replay(request, options) {
        return this.transport.json(`/v1/games/${this.game}/replay`, { body: request }, options);
    }
    /** Play an action, and then the bots. It stops when a person must choose, at a manual game's chance, or at the end. If `more` is true, call again. */
    advance(request, options) {
        return this.transport.json(`/v1/games/${this.game}/advance`, { body: request }, options);
    }
    /** List the steps of a game. For a log, a player who reconnects, or a replay viewer. A bad move is refused as in `replay`, on any page. */
    history(request, options) {
        return this.transport.json(`/v1/games/${this.game}/history`, { body: request }, options);
    }
    /** Give a seat up. While two or more seats stay, the game goes on: call `advance`, which moves for a seat that has resigned. */
    resign(request, options) {
        return this.transport.json(`/v1/games/${this.game}/resign`, { body: request }, options);
    }
    /** Ask a bot for an action. The bot decides from the mover's view alone. Its choices may change from one release to the next. */
    suggest(request, options) {
        return this.transport.json(`/v1/games/${this.game}/suggest`, { body: request }, options);
    }
    /** Draw the table. One seat's view, as a self-contained SVG or as text. The artwork may change from one release to the next. */
    render(request, options) {
        return this.transport.text(`/v1/games/${this.game}/render`, { body: request }, options);
    }
}
/** The sealed routes of any game. */
export class AnySealedRoutes extends Waiting {
    transport;
    game;
    constructor(transport, game) {
        super();
        this.transport = transport;
        this.game = game;
    }
    /** Set a sealed game up. The answer has a spectator's ticket, which is the invitation. Each person joins with it, the creator too. */
    new(request, options) {
        return this.transport.json(`/v1/games/${this.game}/sealed/new`, { body: request }, options);
    }
    /** Take a seat in a sealed game. The answer has that seat's ticket. Nobody moves until every seat is taken. */
    join(request, options) {
        return this.transport.json(`/v1/games/${this.game}/sealed/join`, { body: request }, options);
    }
    /** Play an action in a sealed game, and then the bots. The ticket must be at the game's newest `ply`. A repeat of a move that was played is answered as `view` is. */
    play(request, options) {
        return this.transport.json(`/v1/games/${this.game}/sealed/play`, { body: request }, options);
    }
    /** Wait until a sealed game changes. It needs no ticket, and changes nothing. It may answer early, so leave a second between calls with no news. */
    version(options) {
        return this.transport.json(`/v1/games/${this.game}/sealed/version`, { query: { id: options.id, after: options.after } }, options);
    }
    /** Show a sealed game as it stands. Call it when `version` differs from yours, when `seconds_left` runs out, and while `more` is true. */
    view(request, options) {
        return this.transport.json(`/v1/games/${this.game}/sealed/view`, { body: request }, options);
    }
    /** List the steps of a sealed game. A page of them, as the ticket's seat saw them. */
    history(request, options) {
        return this.transport.json(`/v1/games/${this.game}/sealed/history`, { body: request }, options);
    }
    /** Give the ticket's seat up. Before the game begins, the seat is free again. Later, while two or more seats stay, a stand-in moves for it.
A repeat is answered as `view` is. */
    resign(request, options) {
        return this.transport.json(`/v1/games/${this.game}/sealed/resign`, { body: request }, options);
    }
}
/** Every route of the service. */
export class Routes {
    transport;
    /** 1001 Islands */
    islands;
    /** Entdecker */
    entdecker;
    constructor(transport) {
        this.transport = transport;
        this.islands = new IslandsRoutes(transport);
        this.entdecker = new EntdeckerRoutes(transport);
    }
    /** The routes of the game that has this id, with types that suit any game. */
    game(id) {
        return new AnyRoutes(this.transport, encodeURIComponent(id));
    }
    /** List the games. Each game has its routes under `/v1/games/{id}`. */
    listGames(options) {
        return this.transport.json("/v1/games", { query: { language: options?.language } }, options);
    }
    /** Check the service. It needs no API key, and stays 200 when the cache or the store is down. */
    health(options) {
        return this.transport.json("/healthz", {}, options);
    }
}
