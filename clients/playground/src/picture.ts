// The picture from `render`. Its panels are set out one by one, so that the style sheet can fit them to the screen.
import { byId, make } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";

export const picture = byId("picture");

export function showPicture(svg: string, ownSeat: number | undefined): void {
    const drawn = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    const panels = [...drawn.querySelectorAll<SVGSVGElement>("[data-panel]")];
    for (const panel of panels) {
        for (const name of ["x", "y", "width", "height"]) panel.removeAttribute(name);
        panel.classList.toggle("own", panel.dataset.seat === `${ownSeat}`);
    }
    drawn.replaceChildren(...drawn.querySelectorAll("defs"));
    drawn.classList.add("artwork");
    const afterMap = panels.findIndex((panel) => panel.dataset.panel === "map") + 1;
    const rest = afterMap ? [make("div", { className: "rest" }, ...panels.splice(afterMap))] : [];
    picture.replaceChildren(drawn, ...panels, ...rest);
}

export function find(selector: string): SVGGElement | null {
    return picture.querySelector(selector);
}

/** Give a class to these parts, and to no other. */
export function mark(name: "legal" | "pointed" | "fresh", selectors: string[]): void {
    for (const part of picture.querySelectorAll(`.${name}`)) part.classList.remove(name);
    for (const selector of new Set(selectors)) find(selector)?.classList.add(name);
}

/** The tile or unit of a part, as a picture of its own. */
export function copyOf(selector: string): SVGSVGElement {
    const copy = document.createElementNS(SVG, "svg");
    const art = find(selector)?.querySelector<SVGGElement>(":scope > g");
    if (art) {
        const { x, y, width, height } = art.getBBox();
        copy.setAttribute("viewBox", `${x - 2} ${y - 2} ${width + 4} ${height + 4}`);
        copy.append(...[...art.children].map((child) => child.cloneNode(true)));
    }
    copy.setAttribute("aria-hidden", "true");
    return copy;
}

/** Show how one part would look in the place of another. */
export function showGhost(ghost?: { of: string; on: string }): void {
    find(".ghost")?.remove();
    const outline = ghost && find(`${ghost.on} > [data-outline]`);
    if (!outline) return;
    const copy = copyOf(ghost.of);
    for (const name of ["x", "y", "width", "height"]) copy.setAttribute(name, outline.getAttribute(name) ?? "");
    copy.classList.add("ghost");
    outline.after(copy);
}

/** On a small screen, scroll to the panel that a part is in. */
export function bringIntoView(selector: string): void {
    leaveRoom();
    find(selector)?.closest("[data-panel]")?.scrollIntoView({ block: "nearest" });
}

/** There the choices lie over the foot of the page, which has to leave room for them. */
function leaveRoom(): void {
    document.documentElement.style.setProperty("--ask", `${byId("ask").offsetHeight}px`);
}

new ResizeObserver(leaveRoom).observe(byId("ask"));
