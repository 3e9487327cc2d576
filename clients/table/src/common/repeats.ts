// Recognizes the second half of a double click, tap or Enter, which falls on whatever the first half brought up.

/** Well above the half second that systems allow a double click by default. */
const DOUBLE_MS = 700;
const DOUBLE_PIXELS = 40;

export interface Point {
    x: number;
    y: number;
}

export function isNear(one: Point, other: Point): boolean {
    return Math.hypot(one.x - other.x, one.y - other.y) < DOUBLE_PIXELS;
}

export class Repeats {
    private last: (Point & { time: number }) | undefined;

    /** Note a gesture, and return whether it repeats the last one noted. All keys count as one place. */
    note(event: UIEvent): boolean {
        const { x, y } = event instanceof MouseEvent && event.detail ? event : { x: -1000, y: -1000 };
        const { last } = this;
        this.last = { x, y, time: event.timeStamp };
        return !!last && isNear(last, this.last) && event.timeStamp - last.time < DOUBLE_MS;
    }

    /** Forget the last gesture, as the player has done something else since. */
    clear(): void {
        this.last = undefined;
    }

    /** Wrap a click handler so that it ignores repeats. */
    once(handle: () => unknown): (event: UIEvent) => void {
        return (event) => void (this.note(event) || handle());
    }
}
