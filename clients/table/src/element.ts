import { LitElement, type PropertyValues, unsafeCSS } from "lit";
import type { SkerryTable, SkerryTableProperties as Properties } from "./api.js";
import { sameJson } from "./common/dom.js";
import { guardGestures } from "./common/gestures.js";
import { pickLanguage, TEXTS } from "./common/language.js";
import { privateLink, takeSeatLink } from "./common/links.js";
import { cleanName } from "./common/players.js";
import { remove } from "./common/storage.js";
import { Memory } from "./games/memory.js";
import { listOf, type Wanted } from "./games/opening.js";
import { Screen } from "./screen/screen.js";
import { Session } from "./session.js";

/** Both are set by `build.mjs`. */
declare const STYLES: string;
declare const SERVED_BY_SKERRY: boolean;

const DEFAULT_PACE_MS = 450;

/**
 * A table for any game of a Skerry server. `api.d.ts` says what each name means, and docs/table.md how to use them.
 * All of these are public. A test holds the element to this list.
 *
 * @attr game
 * @attr seats
 * @attr names
 * @attr seed
 * @attr preset
 * @attr ticket
 * @attr server
 * @attr language
 * @attr remember
 * @attr pace
 * @attr forced
 * @prop options
 * @prop record
 * @prop view
 * @prop apiKey
 * @fires skerry-change
 * @fires skerry-over
 * @fires skerry-action
 * @fires skerry-error
 * @slot title - At the start of the toolbar, in place of the game's title.
 * @slot menu - At the end of the menu.
 * @slot lobby - Shown while a sealed game has a free seat.
 * @slot device - Under the private link to a seat, as for a QR code.
 * @slot again - Shown at the end, in place of "Play again".
 * @cssprop --skerry-background - Behind everything.
 * @cssprop --skerry-on-background - The toolbar's text.
 * @cssprop --skerry-surface - The cards.
 * @cssprop --skerry-text - Their text.
 * @cssprop --skerry-accent - Play, and the winner.
 * @cssprop --skerry-font - A font family.
 */
class SkerryTableElement extends LitElement implements SkerryTable {
    static override styles = unsafeCSS(STYLES);
    static override properties = {
        game: {},
        seats: {},
        names: {},
        seed: {},
        preset: {},
        ticket: {},
        server: {},
        language: {},
        remember: {},
        pace: {},
        forced: { type: Boolean },
        options: { attribute: false },
        record: { attribute: false },
        view: { attribute: false, hasChanged: () => true }, // setting the same view again answers a refused action
        apiKey: { attribute: false },
    };

    declare game: Properties["game"];
    declare seats: Properties["seats"];
    declare names: Properties["names"];
    declare seed: Properties["seed"];
    declare preset: Properties["preset"];
    declare ticket: Properties["ticket"];
    declare server: Properties["server"];
    declare language: Properties["language"];
    declare remember: Properties["remember"];
    declare pace: Properties["pace"];
    declare forced: Properties["forced"];
    declare options: Properties["options"];
    declare record: Properties["record"];
    declare view: Properties["view"];
    declare apiKey: Properties["apiKey"];

    #session: Session | undefined;
    #memory: Memory | undefined;
    readonly #screen = new Screen(this, () => this.#playAgain());
    /** As JSON: which game the page last asked for, and how. Frameworks set equal objects anew at each render. */
    #last = { game: "", given: "", manner: "" };
    readonly #pageLanguage = new MutationObserver(() => this.requestUpdate());
    readonly #onAddress = () => privateLink.ticket && this.#reopen();

    override connectedCallback(): void {
        super.connectedCallback();
        guardGestures(this);
        addEventListener("hashchange", this.#onAddress);
        this.#pageLanguage.observe(document.documentElement, { attributeFilter: ["lang"], subtree: true });
        this.requestUpdate();
    }

    override disconnectedCallback(): void {
        super.disconnectedCallback();
        this.#pageLanguage.disconnect();
        removeEventListener("hashchange", this.#onAddress);
        this.requestUpdate(); // a move within the page is over by then, and changes nothing
    }

    override focus(options?: FocusOptions): void {
        void this.updateComplete.then(() => this.#screen.focus(options));
    }

    /** Start another game if the page asks for one, and reopen the same game if only its manner has changed. */
    protected override willUpdate(changed: PropertyValues): void {
        const { game, seats, seed, preset, options, record, ticket, view, remember } = this;
        const now = {
            game: JSON.stringify([
                game,
                listOf(seats, /[\s,]+/),
                seed,
                preset,
                options,
                remember,
                view?.state?.game,
                !view,
            ]),
            given: JSON.stringify([record, ticket]),
            manner: JSON.stringify([
                this.isConnected,
                this.#server,
                this.apiKey,
                this.#names,
                this.#say.tag,
                this.#pace >= 0,
                !this.forced,
            ]),
        };
        const last = this.#last;
        this.#last = now;
        if (now.game !== last.game || (now.given !== last.given && !this.#isEcho)) this.#memory = undefined;
        const isViewNew = changed.has("view") && !!view;
        if (!this.#memory || now.manner !== last.manner || (isViewNew && !this.#session?.showView(view)))
            this.#reopen();
    }

    protected override render(): unknown {
        return this.#screen.render(this.#session);
    }

    protected override updated(): void {
        this.#screen.updated();
    }

    /** Whether the page has only handed back the record or the ticket of the last `skerry-change`. */
    get #isEcho(): boolean {
        const { record, ticket } = this.#session?.table?.game.kept ?? {};
        return this.ticket ? this.ticket === ticket : !!this.record && sameJson(this.record, record);
    }

    get #server(): string {
        const given = this.server?.trim();
        const usual = SERVED_BY_SKERRY ? import.meta.url.replace(/\/[^/?#]*([?#].*)?$/, "") : location.origin;
        return (given?.startsWith("/") ? new URL(given, location.href).href : given || usual).replace(/\/+$/, "");
    }

    get #names(): string[] {
        return listOf(this.names, /\s*,\s*/).map(cleanName);
    }

    get #say() {
        return TEXTS[
            pickLanguage([
                this.language || this.closest("[lang]")?.getAttribute("lang") || document.documentElement.lang,
            ])
        ];
    }

    get #pace(): number {
        return Number(`${this.pace ?? ""}` || DEFAULT_PACE_MS);
    }

    #reopen(notice?: string): void {
        const say = this.#say;
        const warnFull = () => this.#session?.notices.show("storage", { message: this.#say.notKept });
        this.#memory ??= new Memory(this.remember || undefined, warnFull);
        this.#session?.end();
        this.#session = undefined;
        this.requestUpdate();
        if (!this.isConnected) return;
        const { game, seats, seed, preset, options, record, ticket, view } = this;
        const wanted: Wanted = { game, seats, seed, preset, options, record, ticket, view };
        this.#session = new Session({
            wanted,
            memory: this.#memory,
            server: this.#server,
            apiKey: this.apiKey?.trim() || undefined,
            names: this.#names,
            playsForced: !!this.forced,
            say,
            pace: () => this.#pace,
            requestUpdate: () => this.requestUpdate(),
            reopen: (notice) => this.#reopen(notice),
            emit: (name, detail) => {
                const copy = structuredClone(detail); // so that nothing that a listener does to it reaches the game
                this.dispatchEvent(new CustomEvent(name, { detail: copy, bubbles: true, composed: true }));
            },
        });
        if (notice) this.#session.notices.show("trouble", { message: notice });
    }

    #playAgain(): void {
        if (this.remember) remove(this.remember);
        this.#memory = undefined;
        this.#reopen();
    }
}

if (!customElements.get("skerry-table")) {
    takeSeatLink();
    addEventListener("hashchange", takeSeatLink);
    customElements.define("skerry-table", SkerryTableElement);
}
