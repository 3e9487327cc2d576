// "Your games": those that this browser has stored, with the ones that wait for this player on top.
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { type AnyGame, SkerryError } from "skerry-client";
import { duration } from "table/common/durations.js";
import { distinct, nameOf } from "table/common/players.js";
import { remove } from "table/common/storage.js";
import { holdsSeat, type Saved, type SavedSealed } from "table/games/saved.js";
import { dialogs, language, say, showError, skerry, update } from "../common/page.js";
import { type News, newsOf } from "./standings.js";
import { addressOf, type Entry } from "./stored.js";

/** How many games show before "Show all", so that the form stays near. Those that keep a friend waiting always show. */
const FEW = 4;

let showsAll = false;

/** Whether a game is online and waits for this player. */
export function isAwaited(entry: Entry): boolean {
    return !!entry.saved && "ticket" in entry.saved && !!newsOf(entry).standing?.yourTurn;
}

export function shelf(entries: Entry[], games: AnyGame[]): unknown {
    if (!entries.length) return nothing;
    const sorted = [...entries].sort((one, other) => rank(one) - rank(other) || urgency(one) - urgency(other));
    const shown = showsAll ? sorted : sorted.filter((entry, place) => place < FEW || isAwaited(entry));
    const row = (entry: Entry) =>
        html`<li>
            <a href="#${addressOf(entry)}"
                >${entry.saved ? describe(entry.saved, newsOf(entry), games) : say.unreadable}</a
            >
            <button class="quiet" @click=${() => askToRemove(entry).catch(showError)}>${say.remove}</button>
        </li>`;
    return html`<section id="shelf" class="card">
        <h3>${say.yourGames}</h3>
        <ul id="stored">
            ${repeat(shown, ({ key }) => key, row)}
        </ul>
        <button id="all" ?hidden=${shown.length === sorted.length} @click=${() => ((showsAll = true), update())}>
            ${say.showAll(sorted.length)}
        </button>
    </section>`;
}

/** First come the online games that wait for this player, then those here, then the others under way. */
function rank(entry: Entry): number {
    const { standing, isGone } = newsOf(entry);
    if (isGone || standing?.winners) return 3;
    return isAwaited(entry) ? 0 : standing?.yourTurn ? 1 : 2;
}

function urgency(entry: Entry): number {
    return (isAwaited(entry) && newsOf(entry).deadline) || Number.MAX_SAFE_INTEGER;
}

function describe(saved: Saved, news: News, games: AnyGame[]): TemplateResult {
    const names = distinct(namesIn(saved, news));
    const secondsLeft = news.deadline && Math.max(0, Math.floor((news.deadline - Date.now()) / 1000));
    const facts = [
        secondsLeft !== undefined && say.timeToMove(duration(secondsLeft, language)),
        listed(names.filter((_, seat) => !news.turn?.match.seats[seat]?.free)),
        "moves" in saved ? say.moves(saved.moves.length) : say.isOnline,
        saved.savedAt && new Date(saved.savedAt).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }),
    ];
    return html`<strong>${games.find(({ id }) => id === saved.game)?.title ?? saved.game}</strong>
        <span class="status ${news.standing?.yourTurn ? "yours" : ""}">${statusOf(saved, news, names)}</span>
        <small>${facts.filter(Boolean).join(" · ")}</small>`;
}

function namesIn(saved: Saved, { turn }: News): string[] {
    if ("seats" in saved) return saved.seats.map((player, seat) => nameOf(saved.names[seat], player, seat, say));
    return turn?.match.seats.map(({ seat, name, bot }) => nameOf(name, bot, seat, say)) ?? saved.names;
}

function statusOf(saved: Saved, { standing, turn, isGone }: News, names: string[]): string {
    if (isGone) return say.isGone;
    if (isInLobby(turn)) return say.inLobby;
    const { toMove, yourTurn, winners } = standing ?? {};
    const called = (seat: number) => names[seat] ?? say.player(seat + 1);
    const own = "ticket" in saved ? [turn?.match.seat ?? saved.seat] : peopleIn(saved.seats);
    if (winners && (!winners.length || (winners.length > 1 && winners.length === names.length))) return say.noWinner;
    if (winners)
        return `${winners}` === `${own}` && own.length === 1 ? say.youWon : say.wonBy(listed(winners.map(called)));
    if (yourTurn && own.length === 1) return say.yourTurn;
    return toMove === undefined ? "" : say.turnOf(called(toMove));
}

function isInLobby(turn: News["turn"]): boolean {
    return !!turn?.match.seats.some(({ free }) => free);
}

function peopleIn(seats: string[]): number[] {
    return seats.flatMap((player, seat) => (player === "human" ? [seat] : []));
}

function listed(names: string[]): string {
    return new Intl.ListFormat(language).format(names);
}

/** Where others would be left waiting for this player, offer to resign first. If that fails, the game is kept. */
async function askToRemove(entry: Entry): Promise<void> {
    const { key, saved } = entry;
    const news = newsOf(entry);
    if (saved && "ticket" in saved && isPlaying(saved, news)) {
        const answers = [say.removeOnly, isInLobby(news.turn) ? say.leaveAndRemove : say.resignAndRemove];
        const answer = await dialogs.ask(say.removeAsk, () => html`<p>${say.removeLive}</p>`, answers);
        if (answer === undefined) return;
        if (answer === 1) await resign(saved.game, news.turn?.ticket ?? saved.ticket);
    } else if (!(await dialogs.confirm(say.removeAsk, say.removeWarning, say.remove))) return;
    remove(key);
    update();
}

/** Whether this player holds a seat in a game that goes on. Until the server has answered, this goes by what is stored. */
function isPlaying(saved: SavedSealed, { turn, standing, isGone }: News): boolean {
    if (isGone || standing?.winners) return false;
    if (!turn) return holdsSeat(saved);
    return turn.match.seat !== undefined && !turn.state.resigned?.some(({ seat }) => seat === turn.match.seat);
}

async function resign(game: string, ticket: string): Promise<void> {
    try {
        await skerry.game(game).sealed.resign({ ticket, language });
    } catch (error) {
        const isOutAlready = error instanceof SkerryError && ["game_over", "unknown_game"].includes(error.code);
        if (!isOutAlready) throw error;
    }
}
