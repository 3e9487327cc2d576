// The life of one game in the element: opening it, telling the page about it, and showing what goes wrong.
// A session ends when the element leaves the page or its settings change. The next one goes on from the same `Memory`.
import { type AnyGame, type Skerry, SkerryError } from "skerry-client";
import type { ChangeDetail, SkerryTableEvents } from "./api.js";
import { connect } from "./common/connection.js";
import { Dialogs } from "./common/dialogs.js";
import { download } from "./common/dom.js";
import { explain, TableError } from "./common/errors.js";
import type { Texts } from "./common/language.js";
import { seatLink } from "./common/links.js";
import { Notices } from "./common/notices.js";
import type { Game } from "./games/game.js";
import { HostedGame } from "./games/hosted.js";
import { type Memory, Outdated } from "./games/memory.js";
import { badAttribute, checkedView, gameId, makeGame, recalled, type Wanted } from "./games/opening.js";
import { SealedGame } from "./games/sealed.js";
import { Table } from "./play/table.js";

/** A page may set `game` a moment after `seats` or `ticket`, so that is no error at first. */
const PATIENCE_MS = 3_000;

export interface Settings {
    wanted: Wanted;
    memory: Memory;
    server: string;
    apiKey: string | undefined;
    names: string[];
    playsForced: boolean;
    say: Texts;
    pace(): number;
    requestUpdate(): void;
    /** Start a new session on the same game. */
    reopen(notice?: string): void;
    emit<Name extends keyof SkerryTableEvents>(name: Name, detail: SkerryTableEvents[Name]["detail"]): void;
}

export class Session {
    table: Table | undefined;
    /** Whether the page has yet to say what to show. */
    isIdle = false;
    readonly notices: Notices;
    readonly dialogs: Dialogs;
    private readonly ending = new AbortController();

    constructor(readonly settings: Settings) {
        const { signal } = this.ending;
        const { memory, say, requestUpdate } = settings;
        this.notices = new Notices(requestUpdate);
        this.dialogs = new Dialogs(requestUpdate);
        const onStorage = ({ newValue }: StorageEvent) => {
            if (memory.isOutdated) this.fail(new Outdated());
            else if (memory.isDeleted && newValue === null) this.fail(new TableError("deleted", say.deleted));
        };
        addEventListener("storage", onStorage, { signal });
        this.open().catch((error) => this.failToOpen(error));
    }

    end(): void {
        this.ending.abort();
    }

    /** Show the next view of a game that the app's backend plays. Returns false if the table holds no such game. */
    showView(view: unknown): boolean {
        const game = this.table?.game;
        if (!(game instanceof HostedGame)) return false;
        try {
            game.show(checkedView(view, this.settings.say));
            this.notices.dismiss("trouble");
        } catch (error) {
            this.fail(error);
        }
        return true;
    }

    private async open(): Promise<void> {
        const { settings, notices, dialogs } = this;
        const { wanted, memory, say, names, playsForced, pace, requestUpdate, emit } = settings;
        const { signal } = this.ending;
        if (!(pace() >= 0)) throw badAttribute(say.badPace);
        const saved = wanted.view ? undefined : recalled(memory, say);
        const id = gameId(wanted, saved);
        if (!id) return this.idle();
        const skerry = this.connect();
        const description = await describe(skerry, id, say);
        const api = skerry.game(id);
        const confirm = dialogs.confirm.bind(dialogs);
        const warn = (message: string) => notices.show("trouble", { message });
        const context = { api, say, memory, names, playsForced, signal, confirm, warn };
        const game = await makeGame(wanted, saved, description, context, (action, view) =>
            emit("skerry-action", { action, view }),
        );
        if (!game) return this.idle();
        await game.open();
        signal.throwIfAborted();
        const fail = this.fail.bind(this);
        const table = new Table(game, { api, say, description, notices, dialogs, signal, pace, requestUpdate, fail });
        this.table = table;
        game.onChange = () => {
            table.gameChanged();
            this.announce(game);
        };
        this.announce(game);
        if (game.isBehind) table.run(() => game.catchUp());
        if (game instanceof SealedGame) this.watch(game);
    }

    private idle(): void {
        const { wanted, say, requestUpdate } = this.settings;
        this.isIdle = true;
        requestUpdate();
        if (!wanted.game && (wanted.seats || wanted.ticket))
            setTimeout(() => this.fail(badAttribute(say.needsGame)), PATIENCE_MS);
    }

    private connect(): Skerry {
        const { server, apiKey, say, emit } = this.settings;
        if (!/^https?:\/\/[^\s/]+(\/\S*)?$/.test(server)) throw badAttribute(say.badServer(server));
        if (apiKey && !/^[!-~]+$/.test(apiKey)) throw new TableError("bad_api_key", say.problems.bad_api_key);
        const { signal } = this.ending;
        const onOutage = (outage: { code: string; message: string }) => emit("skerry-error", outage);
        return connect({ url: server, apiKey, notices: this.notices, say: () => say, signal, onOutage });
    }

    /** Follow a sealed game, and keep its clock ticking on the screen. */
    private watch(game: SealedGame): void {
        const ticking = setInterval(() => game.secondsLeft !== undefined && this.settings.requestUpdate(), 1000);
        this.ending.signal.addEventListener("abort", () => clearInterval(ticking));
        void game.watch(
            (error) => this.fail(error),
            () => this.notices.dismiss("trouble"),
        );
    }

    private announce(game: Game): void {
        const { emit, memory } = this.settings;
        const hasEnded = game.isOver && !memory.wasOver;
        memory.wasOver = game.isOver;
        const detail: ChangeDetail = { ...game.kept, yourTurn: game.isYourTurn };
        if (detail.ticket && game.ownSeat !== undefined) detail.seatLink = seatLink(detail.ticket);
        emit("skerry-change", detail);
        if (hasEnded) emit("skerry-over", detail);
    }

    private failToOpen(error: unknown): void {
        const { memory, say, reopen } = this.settings;
        const stored = memory.saved ? undefined : memory.read();
        this.fail(error, reopen, stored ? { [say.download]: () => download("skerry-game.json", stored) } : {});
    }

    private fail(error: unknown, retry?: () => void, remedies = {}): void {
        const { say, reopen, emit } = this.settings;
        if (this.ending.signal.aborted) return;
        if (error instanceof Outdated) return reopen(say.otherTab);
        const { code, message, english } = explain(error, say);
        const mayPass =
            error instanceof SkerryError
                ? error.status >= 500 || ["unexpected_answer", "unknown_game"].includes(code)
                : !(error instanceof TableError);
        const tryAgain = retry && mayPass ? { [say.tryAgain]: () => retry() } : {};
        this.notices.show("trouble", { message, english, remedies: { ...tryAgain, ...remedies }, stays: !this.table });
        emit("skerry-error", { code, message });
    }
}

/** Describe a game. If the server has no such game, the error lists those that it has. */
async function describe(skerry: Skerry, id: string, say: Texts): Promise<AnyGame> {
    const known = (await skerry.listGames()).games.map((game) => game.id);
    if (!known.includes(id)) throw badAttribute(say.unknownGame(id, known));
    return skerry.game(id).describe({ language: say.tag });
}
