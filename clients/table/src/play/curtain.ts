// Whose view is on the screen. A lone person always sees their own. People who share a screen see a spectator's, or
// the mover's if that holds no secret, until one of them asks for theirs.
import type { AnyState } from "skerry-client";
import type { Game } from "../games/game.js";

/** List what a view knows and a spectator does not. Each entry of a list is a secret of its own. */
export function secretsIn({ view }: AnyState): string[] {
    const { seat, spectator, ...known } = view ?? {};
    return Object.entries(known).flatMap(([name, value]) => [value].flat().map((each) => JSON.stringify([name, each])));
}

export class Curtain {
    /** Who has said that nobody else is looking. */
    looking: number | undefined;
    /** The secrets that each seat has looked at. Those that it had when the game opened count too. */
    private readonly seen = new Map<number, string[]>();

    constructor(private readonly game: Game) {
        for (const seat of this.withSecrets) this.seen.set(seat, this.secretsOf(seat));
    }

    get seatOnScreen(): number | undefined {
        const { ownSeat, people } = this.game;
        const mover = people.find((seat) => seat === this.mover && !this.secretsOf(seat).length);
        return ownSeat ?? this.looking ?? mover;
    }

    /** The people at a shared screen who know a secret. */
    get withSecrets(): number[] {
        const { ownSeat, people } = this.game;
        return ownSeat === undefined ? people.filter((seat) => this.secretsOf(seat).length) : [];
    }

    /** Those of them who have not looked at one, and will not be asked to because they are not to move. */
    get withNews(): number[] {
        const isNew = (seat: number) => this.secretsOf(seat).some((secret) => !this.seen.get(seat)?.includes(secret));
        return this.withSecrets.filter((seat) => seat !== this.mover && isNew(seat));
    }

    lift(seat: number): void {
        this.looking = seat;
        this.seen.set(seat, this.secretsOf(seat));
    }

    drop(): void {
        this.looking = undefined;
    }

    /** After a move, whoever was looking goes on doing so only if they move again. */
    afterMove(): void {
        const again = this.game.people.find((seat) => seat === this.looking && seat === this.mover);
        if (again === undefined) this.drop();
        else this.lift(again);
    }

    private get mover(): number | undefined {
        return this.game.viewOf(undefined).to_move;
    }

    private secretsOf(seat: number): string[] {
        return secretsIn(this.game.viewOf(seat).state);
    }
}
