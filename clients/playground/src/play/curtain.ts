// Whose view is on the screen. A lone person always sees their own. People who share a screen see a spectator's, or
// the mover's if that holds no secret, until one of them asks for theirs.
import type { Match } from "./match.js";

export class Curtain {
    /** Who has said that nobody else is looking. */
    looking: number | undefined;
    /** The secrets of each seat when it last looked. */
    private readonly seen = new Map<number, string>();

    constructor(private readonly match: Match) {}

    get seatOnScreen(): number | undefined {
        const { match } = this;
        const mover = match.turn.to_move;
        const open = mover !== undefined && !match.botToMove && !match.secretsOf(mover);
        return match.loner ?? this.looking ?? (open ? mover : undefined);
    }

    /** The people who know a secret that they have not looked at. */
    get withNews(): number[] {
        const { match } = this;
        const people = match.loner === undefined ? match.people() : [];
        return people.filter((seat) => match.secretsOf(seat) && match.secretsOf(seat) !== this.seen.get(seat));
    }

    lift(seat: number): void {
        this.looking = seat;
        this.seen.set(seat, this.match.secretsOf(seat));
    }

    drop(): void {
        this.looking = undefined;
    }

    /** After a move, whoever was looking goes on doing so only if they move again. */
    moved(): void {
        if (this.looking !== undefined && this.looking === this.match.turn.to_move) this.lift(this.looking);
        else this.drop();
    }
}
