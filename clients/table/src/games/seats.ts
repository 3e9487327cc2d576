// Which seat of a sealed game is this device's: the one that it remembers, or the one that a private link brings.
import { type AnySealedTurn, SkerryError } from "skerry-client";
import { privateLink } from "../common/links.js";
import type { Context } from "./game.js";
import { holdsSeat, readSaved, type SavedSealed } from "./saved.js";

/** How many other sealed games' seats one key remembers. */
const MOST_EARLIER = 20;

/** Return what to open for a ticket. Seats in other games that the same key remembers are kept with it. */
export async function seatFor(
    ticket: string,
    game: string,
    saved: SavedSealed | undefined,
    context: Context,
): Promise<SavedSealed> {
    const { api, memory } = context;
    if (saved && !privateLink.ticket && [saved.invitation, saved.ticket].includes(ticket)) return saved;
    const { id, seat } = (await api.sealed.view({ ticket })).match;
    if (!saved && !memory.pageKey && (seat === undefined || ticket === privateLink.ticket)) {
        memory.seatKey = `seat-${id}`;
        saved = readSaved(memory.read()) as SavedSealed | undefined;
    }
    const seats = await seatsIn(saved, context);
    const isSameSeat = (other: SavedSealed) => other.id === id && [undefined, other.seat].includes(seat);
    const remembered = seats.find((other) => other.invitation === ticket || isSameSeat(other));
    const fresh = { game, invitation: ticket, ticket, names: [] };
    const linked = await linkedSeat(id, remembered, context);
    const found = linked ? { ...fresh, ...linked } : remembered;
    return { ...(found ?? fresh), earlier: seats.filter((other) => other !== found).slice(0, MOST_EARLIER) };
}

/** List the seats that a key remembers, the newest first. If release 1.2 stored that one, the server says which it is. */
async function seatsIn(saved: SavedSealed | undefined, context: Context): Promise<SavedSealed[]> {
    if (!saved) return [];
    const { id, seat } = (saved.id ? undefined : await matchOf(saved.ticket, context)) ?? saved;
    return [{ ...saved, id, seat, earlier: undefined }, ...(saved.earlier ?? [])].filter(holdsSeat);
}

/** Take the seat of the private link, if that is for this game. It replaces another seat only if the player agrees. */
async function linkedSeat(
    id: string,
    remembered: SavedSealed | undefined,
    context: Context,
): Promise<Pick<SavedSealed, "id" | "seat" | "ticket"> | undefined> {
    const { say, confirm, warn } = context;
    const { ticket } = privateLink;
    if (!ticket) return undefined;
    const match = await matchOf(ticket, context);
    if (match?.id !== id && privateLink.mayBeForAnotherTable()) return undefined;
    const seat = match?.id === id ? match.seat : undefined;
    const isNew = seat !== undefined && seat !== remembered?.seat;
    const isTaken = isNew && (!remembered || (await confirm(say.switchAsk, say.switchWarning, say.switchSeat)));
    privateLink.ticket = undefined;
    if (seat === undefined) warn(say.badSeatLink);
    return isTaken ? { id, seat, ticket } : undefined;
}

/** Return a ticket's match, or nothing if it opens no game here. */
async function matchOf(ticket: string, { api }: Context): Promise<AnySealedTurn["match"] | undefined> {
    try {
        return (await api.sealed.view({ ticket })).match;
    } catch (error) {
        if (error instanceof SkerryError && ["bad_ticket", "unknown_game"].includes(error.code)) return undefined;
        throw error;
    }
}
