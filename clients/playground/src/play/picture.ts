// The picture from `render`. Its parts are found by the keys that labels and events give, and by `data-actions`.
import type { ActionLabel } from "skerry-client";
import { byId, icon, parseSvg } from "../common/dom.js";
import { fit } from "./layout.js";

export const stage = byId("stage");
const summary = byId("summary");

/** Show a picture. Where it has to scroll, the name and score of one seat stay in sight above it. */
export function showPicture(markup: string, seat: number): void {
    const picture = parseSvg(markup);
    const panel = picture.querySelector<SVGSVGElement>(`[data-summary][data-seat="${seat}"]`);
    picture.querySelector(":scope > rect")?.remove(); // the ground, which fits only the panels' first places
    picture.setAttribute("role", "group");
    summary.replaceChildren(panel ? icon(panel.dataset.summary ?? "", panel.children) : "");
    const { scrollTop } = stage;
    stage.replaceChildren(picture);
    refit();
    stage.scrollTop = scrollTop;
}

export function clearPicture(): void {
    stage.replaceChildren();
    summary.replaceChildren();
}

function refit(): void {
    const picture = stage.querySelector("svg");
    const room = { width: stage.clientWidth, height: byId("board").clientHeight };
    if (picture && room.width) summary.hidden = fit(picture, room);
}

function part(key: string | undefined): SVGGElement | null {
    return key ? stage.querySelector(`[data-key="${CSS.escape(key)}"]`) : null;
}

/** The indexes of the actions that a point of the picture stands for. Parts nest, and the innermost counts. */
export function actionsAt(target: EventTarget | null): number[] {
    const found = (target as Element).closest<SVGGElement>("[data-actions]");
    return found?.dataset.actions?.split(" ").map(Number) ?? [];
}

/** Give a class to these parts, and to no other. */
export function mark(name: "pointed" | "changed", keys: (string | undefined)[]): void {
    for (const marked of stage.querySelectorAll(`.${name}`)) marked.classList.remove(name);
    for (const key of keys) part(key)?.classList.add(name);
}

/** The tile or piece that an action is about, as a picture of its own. */
export function faceOf(label: ActionLabel): SVGSVGElement | undefined {
    const face = part(label.preview ?? label.part)?.querySelector(":scope > [data-face]");
    return face ? icon("0 0 100 100", face.children) : undefined;
}

/** Mark an action's part, and show on it what the action would put there. */
export function pointAt(label: ActionLabel | undefined): void {
    mark("pointed", [label?.part]);
    stage.querySelector(".preview")?.remove();
    const outline = part(label?.part)?.querySelector(":scope > [data-outline]");
    const face = label?.preview && faceOf(label);
    if (!outline || !face) return;
    for (const name of ["x", "y", "width", "height"]) face.setAttribute(name, outline.getAttribute(name) ?? "");
    face.classList.add("preview");
    outline.parentNode?.append(face);
}

/** Scroll the panel of a part to the top, so that what comes next in the picture shows too. */
export function scrollToPanel(key: string | undefined): void {
    const top = part(key)?.closest("[data-panel]")?.getBoundingClientRect().top;
    if (top !== undefined) stage.scrollTop += top - stage.getBoundingClientRect().top;
}

/** Scroll no more than it takes to show a part, and its panel with it if it was out of sight. */
export function scrollToPart(key: string | undefined): void {
    const [box, room] = [part(key)?.getBoundingClientRect(), stage.getBoundingClientRect()];
    if (box && (box.bottom < room.top || box.top > room.bottom)) scrollToPanel(key);
    part(key)?.scrollIntoView({ block: "nearest" });
}

new ResizeObserver(refit).observe(byId("board"));
