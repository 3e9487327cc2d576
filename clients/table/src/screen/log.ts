// The log, and the controls that step through it. It follows the game for as long as its reader leaves it at the end.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { createRef, ref } from "lit/directives/ref.js";
import type { AnyHistoryStep } from "skerry-client";
import type { Table } from "../play/table.js";

/** Return the index of the first step to stress: what the others did since the viewer's last move, or else the last step. */
export function firstRecent({ frame, game }: Table): number {
    const seat = frame?.status === "reviewing" ? undefined : (frame?.view?.state.view?.seat ?? frame?.view?.to_move);
    const moved = game.steps.map((step) => step.seat).lastIndexOf(seat ?? -1);
    const knowsMovers = game.steps.some((step) => step.seat !== undefined);
    return seat === undefined || !knowsMovers ? (frame?.cursor ?? 0) : moved + 1;
}

export class Log {
    /** Whether the log has been given more room. */
    isUnfolded = false;
    private readonly list = createRef<HTMLElement>();
    private readonly resizing = new ResizeObserver(() => this.follow());
    private isFollowing = true;
    private followedTo = 0;

    constructor(private readonly table: Table) {}

    render(): TemplateResult {
        const { table } = this;
        const { game, frame } = table;
        const { say } = table.host;
        const [cursor, since] = [frame?.cursor ?? table.cursor, firstRecent(table)];
        const steps = game.steps.slice(0, cursor + 1);
        const isOwn = frame?.status === "choosing" && since > 0;
        const count = steps
            .slice(since)
            .flatMap(({ events }) => events.filter((event) => event.text && !event.heading)).length;
        const stepButton = (id: "first" | "back" | "forward", sign: string, to: () => number) =>
            html`<button
                id=${id}
                class="quiet"
                data-repeat
                aria-label=${say[id]}
                title=${say[id]}
                @click=${() => table.seek(to())}
            >
                ${sign}
            </button>`;
        return html`<section id="past" class="card">
            <button
                id="unfold"
                class="quiet"
                aria-expanded=${this.isUnfolded}
                @click=${() => this.change({ isUnfolded: !this.isUnfolded })}
            >
                <b>${say.log}</b>
                <small id="recent" title=${say.sinceYours}>${isOwn && count ? say.news(count) : ""}</small>
            </button>
            <ol id="log" tabindex="0" aria-label=${say.log} ${ref(this.list)} @scroll=${this.onScroll}>
                ${guard([game.steps, cursor, since], () => steps.map((step, index) => lines(step, index >= since)))}
            </ol>
            <button id="newest" ?hidden=${this.isFollowing} @click=${() => this.change({ isFollowing: true })}>
                ${say.newest}
            </button>
            <div id="steps">
                ${stepButton("first", "«", () => 0)}${stepButton("back", "‹", () => table.cursor - 1)}
                <input
                    id="timeline"
                    type="range"
                    min="0"
                    aria-label=${say.timeline}
                    max=${game.last}
                    .valueAsNumber=${live(table.cursor)}
                    @input=${(event: Event) => table.seek((event.target as HTMLInputElement).valueAsNumber)}
                />
                ${stepButton("forward", "›", () => table.cursor + 1)}
            </div>
        </section>`;
    }

    /** Scroll to the end, unless the reader has scrolled away. */
    follow(): void {
        const list = this.list.value;
        if (!list) return;
        if (!this.followedTo) this.resizing.observe(list);
        if (this.isFollowing) list.scrollTop = list.scrollHeight;
        this.followedTo = list.scrollTop;
    }

    /** Only a move upwards stops the following, as the end also gets away when the log grows or its box shrinks. */
    private readonly onScroll = (event: Event): void => {
        const { scrollHeight, scrollTop, clientHeight } = event.target as Element;
        const isFollowing =
            scrollHeight - scrollTop - clientHeight < 4 || (this.isFollowing && scrollTop >= this.followedTo);
        if (isFollowing !== this.isFollowing) this.change({ isFollowing });
    };

    private change(changes: { isUnfolded?: boolean; isFollowing?: boolean }): void {
        Object.assign(this, changes);
        this.table.host.requestUpdate();
    }
}

function lines({ events }: AnyHistoryStep, isRecent: boolean): TemplateResult {
    const told = events.map(({ text, heading }) =>
        !text ? nothing : heading ? html`<h3>${text}</h3>` : html`<p>${text}</p>`,
    );
    return html`<li class=${isRecent ? "recent" : ""}>${told}</li>`;
}
