import { render } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";

/** Parse a picture from `render`. It goes through Lit, whose Trusted Types policy a strict page has to allow anyway. */
export function parseSvg(markup: string): SVGSVGElement {
    const holder = document.createElement("div");
    render(unsafeHTML(markup), holder);
    return holder.querySelector("svg") as SVGSVGElement;
}

/** Copy shapes into a small picture that decorates a button. */
export function icon(viewBox: string, shapes: Iterable<Node>): SVGSVGElement {
    const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    svg.setAttribute("viewBox", viewBox);
    svg.setAttribute("aria-hidden", "true");
    svg.append(...[...shapes].map((shape) => shape.cloneNode(true)));
    return svg;
}

/** Scroll a box just enough to show an element, or its bottom if it is too tall. `scrollIntoView` would move the page. */
export function scrollWithin(box: Element, target: Element | null | undefined): void {
    if (!target) return;
    const [room, { top, bottom }] = [box.getBoundingClientRect(), target.getBoundingClientRect()];
    box.scrollTop += Math.max(Math.min(top - room.top, 0), bottom - room.bottom);
}

export function download(name: string, content: string): void {
    const href = URL.createObjectURL(new Blob([content], { type: "application/jsonl" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function randomHex(bytes = 16): string {
    const numbers = [...crypto.getRandomValues(new Uint8Array(bytes))];
    return numbers.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function sleep(ms: number): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, ms));
}

export function sameJson(one: unknown, other: unknown): boolean {
    return JSON.stringify(one) === JSON.stringify(other);
}
