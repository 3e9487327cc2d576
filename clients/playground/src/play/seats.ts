// The fields that say who plays.
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { cleanName, defaultName, emblem, MAX_NAME, type Player } from "table/common/players.js";
import { menu, say, update, valueOf } from "../common/page.js";

export interface Seat {
    player: Player;
    name: string;
    /** Whether who plays was picked by hand. Until then, giving the seat a name makes it a person's. */
    isPicked?: boolean;
}

/** @param isOnline Online, people give their names as they join. */
export function seatFields(seat: Seat, index: number, isOnline = false): TemplateResult {
    const type = (event: Event) => {
        if (!seat.name && !seat.isPicked) seat.player = "human";
        seat.name = cleanName(valueOf(event));
        update();
    };
    const pick = (player: string) => Object.assign(seat, { player, isPicked: true });
    return html`${emblem(index)}
        <input
            name="name"
            maxlength=${MAX_NAME}
            autocomplete="off"
            aria-label=${say.nameOf(index + 1)}
            placeholder=${isOnline && seat.player === "human" ? say.joinsByLink : defaultName(seat.player, index, say)}
            ?disabled=${isOnline}
            .value=${live(isOnline ? "" : seat.name)}
            @input=${type}
        />
        ${menu("seat", say.kindOf(index + 1), Object.entries(say.kinds), seat.player, pick)}`;
}

export function seating(seats: Seat[]): { seats: Player[]; names: string[] } {
    return { seats: seats.map(({ player }) => player), names: seats.map(({ name }) => name) };
}
