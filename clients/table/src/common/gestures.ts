// The guard that every click, tap and Enter passes before any handler hears of it.
//
// The second half of a double gesture falls on whatever the first half brought up, so it is dropped. It passes only if
// it was plainly meant: on a neighbour that was there all along, or again on a field or a control with `data-repeat`.

/** Well above the half second that systems allow a double click by default. */
const DOUBLE_MS = 700;
const DOUBLE_PIXELS = 40;
/** The points at which the guard looks around a press. No control is small enough to lie between them. */
const AROUND = [-36, -24, -12, 0, 12, 24, 36];

const FIELDS = "input, select, textarea, label, summary";
const CONTROLS = `button, a, [data-actions], ${FIELDS}`;

export interface Point {
    x: number;
    y: number;
}

interface Press {
    time: number;
    /** All keys count as one place, far from the screen. */
    at: Point;
    control: Element | undefined;
    /** The controls that were in sight around it, each with its `looks`. */
    neighbours: Map<Element, string>;
    isStray: boolean;
    /** The value of the slider that a stray press fell on. */
    slider?: string | undefined;
}

const guarded = new WeakSet<EventTarget>();
let last: Press | undefined;

/** Drop stray gestures in this element. The guard watches the whole page, as the first half may fall anywhere. */
export function guardGestures(element: EventTarget): void {
    guarded.add(element);
}

export function isNear(one: Point, other: Point): boolean {
    return Math.hypot(one.x - other.x, one.y - other.y) < DOUBLE_PIXELS;
}

/** Judge a gesture as it begins. A stray one prolongs the double gesture, so that a third half is dropped too. */
function begin(event: PointerEvent | KeyboardEvent): void {
    const [time, control] = [event.timeStamp, controlOf(event.composedPath()[0])];
    const isKey = event instanceof KeyboardEvent;
    const at = isKey ? { x: -1000, y: -1000 } : { x: event.x, y: event.y };
    const isSecond = last && ((isKey && event.repeat) || (time - last.time < DOUBLE_MS && isNear(last.at, at)));
    const slider = control?.matches("[type=range]") ? (control as HTMLInputElement).value : undefined;
    if (last && isSecond && !isMeant(control, last)) last = { ...last, time, at, isStray: true, slider };
    else last = { time, at, control, neighbours: controlsAround(at), isStray: false };
}

function isMeant(control: Element | undefined, first: Press): boolean {
    if (!control) return false;
    if (control === first.control) return control.matches(`[data-repeat], ${FIELDS}`);
    return first.neighbours.get(control) === looks(control);
}

/** Keep an event of a stray gesture from the handlers, and from the browser. Return whether it was one. */
function dropIfStray(event: Event): boolean {
    if (!last?.isStray || event.timeStamp - last.time > DOUBLE_MS) return false;
    if (!event.composedPath().some((each) => guarded.has(each))) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
}

function controlOf(target: EventTarget | null | undefined): Element | undefined {
    return (target instanceof Element && (target.closest("label") ?? target.closest(CONTROLS))) || undefined;
}

function controlsAround({ x, y }: Point): Map<Element, string> {
    const found = AROUND.flatMap((dx) => AROUND.flatMap((dy) => controlOf(elementAt(x + dx, y + dy)) ?? []));
    return new Map([...new Set(found)].map((control) => [control, looks(control)]));
}

function elementAt(x: number, y: number, root: DocumentOrShadowRoot = document): Element | null {
    const found = root.elementFromPoint(x, y);
    return found?.shadowRoot && found.shadowRoot !== root ? elementAt(x, y, found.shadowRoot) : found;
}

/** A control is new if any of this has changed: where it is, what it says, and whether it can be used. */
function looks(control: Element): string {
    const { x, y } = control.getBoundingClientRect();
    return [x, y, control.textContent, control.matches(":disabled, [aria-disabled=true]")].join();
}

function onKey(event: KeyboardEvent): void {
    const presses = event.key === "Enter" || (event.key === " " && controlOf(event.composedPath()[0]));
    if (presses) begin(event);
    else last = undefined;
    dropIfStray(event);
}

/** Nothing keeps a finger from moving a slider, so it is put back. */
function onInput(event: Event): void {
    const field = event.composedPath()[0] as HTMLInputElement;
    if (last?.slider !== undefined && field.matches("[type=range]") && dropIfStray(event)) field.value = last.slider;
}

addEventListener("pointerdown", begin, true);
addEventListener("keydown", onKey, true);
addEventListener("input", onInput, true);
addEventListener("pointercancel", () => (last = undefined), true); // the finger scrolls
addEventListener("click", dropIfStray, true);
// A list opens before any click. A double click on plain text still selects a word.
addEventListener("mousedown", (event) => controlOf(event.composedPath()[0]) && dropIfStray(event), true);
