// One gesture is one move. The second half of a double click, tap or Enter falls on whatever the first half brought
// up, which may be the next player's move or their curtain.

const DOUBLE_MS = 400;
const DOUBLE_PIXELS = 48;

let last: { time: number; x: number; y: number } | undefined;
let doubled = false;
let pointer = "mouse";

/** The same function, but for doing nothing in the second half of a double click. Enter clicks a button too. */
export function deliberate<Given extends unknown[]>(act: (...given: Given) => void): (...given: Given) => void {
    return (...given) => void (doubled || act(...given));
}

/** Whether the pointer is a mouse, which has hovered over a thing before it clicks. A finger has not. */
export function hovers(): boolean {
    return pointer === "mouse";
}

function noteClick({ timeStamp: time, detail: byPointer, clientX, clientY }: MouseEvent): void {
    const [x, y] = byPointer ? [clientX, clientY] : [0, 0];
    doubled = !!last && time - last.time < DOUBLE_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_PIXELS;
    last = { time, x, y };
    setTimeout(() => (doubled = false));
}

/** A held Enter is one gesture. Any key that does not click begins another. */
function noteKey(event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== " ") last = undefined;
    else if (event.key === "Enter" && event.repeat) event.preventDefault();
}

addEventListener("click", noteClick, true);
addEventListener("pointerdown", (event) => (pointer = event.pointerType), true);
addEventListener("keydown", noteKey, true);
