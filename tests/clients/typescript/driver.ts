// The tasks that expected.py describes.
import { type AnyBotSeat, type AnyRoutes, RefusedError, Skerry, SkerryError } from "skerry-client";

const [task, url, apiKey] = process.argv.slice(2);
const skerry = new Skerry(url, { apiKey });
const { islands, entdecker } = skerry;
const setup = { players: 3, seed: "clients" };

function print<T>(value: T): T {
    console.log(JSON.stringify(value));
    return value;
}

if (task === "islands") {
    let turn = print(await islands.new(setup));
    while (turn.status !== "over") {
        turn = print(await islands.apply({ state: turn.state, action: turn.actions[0], seat: turn.to_move }));
    }
} else if (task === "entdecker") {
    let turn = print(await entdecker.new(setup));
    while (turn.status !== "over") {
        turn = print(await entdecker.apply({ state: turn.state, action: turn.actions[0], seat: turn.to_move }));
    }
} else if (task === "any") {
    const game = skerry.game(process.env.GAME!);
    let turn = print(await game.new(setup));
    while (turn.status !== "over") {
        turn = print(await game.apply({ state: turn.state, action: turn.actions[0], seat: turn.to_move }));
    }
} else if (task === "patience") {
    const [retryForMs, timeoutMs, cancelMs] = ["RETRY_FOR", "TIMEOUT", "CANCEL_AFTER"].map((name) =>
        process.env[name] ? Number(process.env[name]) * 1000 : undefined,
    );
    const signal = cancelMs ? AbortSignal.timeout(cancelMs) : undefined;
    const patient = new Skerry(url, { apiKey, retryForMs, timeoutMs, onRetry: () => print("retry") });
    try {
        print((await patient.entdecker.new(setup, { signal })).status);
    } catch (error) {
        print(error instanceof SkerryError ? error.status : signal && error === signal.reason ? "cancelled" : "no answer");
    }
} else if (task === "hooks") {
    const watched = new Skerry(url, {
        onRequest: print,
        onRetry: ({ failures, error, waitMs, now }, request) => (print([failures, error.name, waitMs, request.url]), now()),
    });
    print((await watched.entdecker.new(setup)).status);
} else if (task === "events") {
    for (const event of (await entdecker.new(setup)).events) {
        if (event.type === "tile_placed") print(`${event.edges} at ${event.x}, ${event.y}`);
        else if (event.type === "gold_moved") print(`${event.gold} for ${event.reason}`);
        else print(`other: ${event.type}, ${event.text}`);
    }
} else if (task === "own-http") {
    const own = new Skerry(url, { apiKey, fetch: (to, init) => (print(new URL(to).pathname), fetch(to, init)) });
    print((await own.entdecker.new(setup)).status);
} else if (task === "failure") {
    try {
        await new Skerry(url, { apiKey, retryForMs: 0 }).islands.replay({
            setup: { ...setup, first_seat: 1 },
            moves: [{ action: { type: "choose_pile", pile: "top" }, seat: 0 }],
        });
    } catch (error) {
        if (!(error instanceof SkerryError)) throw error;
        const { status, code, detail, problem } = error;
        print({ refused: error instanceof RefusedError, status, code, detail, problem });
    }
} else if (task === "tour") {
    print(await skerry.listGames());
    print((await skerry.health({ signal: new AbortController().signal })).status);
    const start = print(await entdecker.new({ players: 2, seed: "é🌴", first_seat: 0, options: { misfit: "discards_tile" } }));
    print(await entdecker.validate({ state: start.state, action: { type: "start", x: 0, y: -1 }, seat: 1 }));
    print(
        await islands.scoreSheet({
            players: [{ island: [{ row: "top", column: 0, symbols: ["roc", "egg"], flipped: false }], dreams: [] }],
            pairs: "roc_and_egg",
        }),
    );
    // Both games have the same routes, so one game's types may stand in for the other's here.
    for (const game of [islands, entdecker as unknown as typeof islands]) {
        print(await game.describe());
        const { state, actions } = print(await game.new({ ...setup, views: true }));
        print(await game.actions({ state }));
        print(await game.validate({ state, action: actions[0] }));
        print(await game.apply({ state, action: actions[0], views: false }));
        print(await game.score({ state }));
        print(await game.view({ state, seat: 0 }));
        print(await game.replay({ state, moves: [{ action: actions[0] }] }));
        print(await game.suggest({ state, bot: "random" }));
        print(await game.render({ state }));
    }
} else if (task === "sealed") {
    const ownTypes = [islands, entdecker] as unknown as AnyRoutes[];
    for (const { sealed } of [...ownTypes, skerry.game("1001-islands"), skerry.game("liars-dice")]) {
        const bots: AnyBotSeat[] = [{ seat: 2, bot: "easy" }];
        const { ticket, match } = print(await sealed.new({ ...setup, first_seat: 0, bots, seconds_to_move: 600 }));
        let ada = await sealed.join({ ticket, claim: "the claim of Ada", name: "Ada", language: "fr" });
        const waiting = sealed.waitForChange(ada);
        const bo = await sealed.join({ ticket, claim: "the claim of Bob", seat: 1 });
        ada = print(await waiting);
        ada = print(await sealed.play({ ticket: ada.ticket, action: ada.actions[0] }));
        print(await sealed.waitForChange(bo));
        print(await sealed.version({ id: match.id }));
        print(await sealed.history({ ticket: bo.ticket, since: 1 }));
        await sealed.resign({ ticket: bo.ticket });
        await sealed.resign({ ticket: ada.ticket });
        print(await sealed.view({ ticket }));
    }
} else if (task === "log") {
    const [moves, winner] = [JSON.parse(process.env.LOG!), Number(process.env.WINNER)];
    for (const game of [islands as unknown as AnyRoutes, skerry.game("1001-islands")]) {
        const claim = (seat: number) => game.replay({ setup, moves, forced: true, result: { winners: [seat] } });
        print(await claim(winner));
        print(await claim((winner + 1) % 3).catch((error: RefusedError) => error.code));
        const { state } = await game.resign({ state: (await game.new(setup)).state, seat: 0, reason: "time" });
        print((await game.replay({ setup, moves: [], resigned: state.resigned })).state);
    }
} else if (task === "wait") {
    const signal = process.env.CANCEL_AFTER ? AbortSignal.timeout(Number(process.env.CANCEL_AFTER) * 1000) : undefined;
    const intervalMs = process.env.INTERVAL ? Number(process.env.INTERVAL) : undefined;
    const [timeoutMs, wallClock] = [Number(process.env.TIMEOUT ?? 30) * 1000, Date.now];
    const { sealed } = new Skerry(url, { timeoutMs, onRetry: () => print("retry") }).entdecker;
    if (process.env.SLEEP) setTimeout(() => (Date.now = () => wallClock() + 3_600_000), 1000);
    try {
        const turn = await sealed.view({ ticket: process.env.TICKET ?? "first" });
        print((await sealed.waitForChange(turn, { intervalMs, signal })).ticket);
    } catch (error) {
        if (!(error instanceof SkerryError) && error !== signal?.reason) throw error;
        print(error instanceof SkerryError ? error.code : "cancelled");
    }
} else if (task === "match") {
    print(await skerry.listGames({ language: "fr" }));
    const words = { language: "fr", names: ["Zoé", "Bo", "<b>"] };
    const ownTypes = [islands, entdecker] as unknown as AnyRoutes[];
    for (const game of [...ownTypes, skerry.game("1001-islands"), skerry.game("liars-dice")]) {
        print(await game.describe({ language: "fr" }));
        const { state, actions } = print(await game.new({ ...setup, ...words }));
        const bots: AnyBotSeat[] = [{ seat: 0, bot: "easy" }, { seat: 1 }];
        const advanced = print(await game.advance({ state, action: actions[0], bots, forced: true, ...words }));
        const left = print(await game.resign({ state: advanced.state, seat: 0, ...words }));
        const record = { state, moves: advanced.moves!, resigned: left.state.resigned };
        print(await game.history({ ...record, seat: 0, since: 1, states: true, language: "fr" }));
        print(await game.suggest({ state, top: 2 }));
        print(await game.render({ state, format: "text", ...words }));
        print(await game.render({ state, format: "flat_svg" }));
    }
}
