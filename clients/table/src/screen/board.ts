// The picture from `render`. Its parts are found by the keys that labels and events give, and by `data-actions`.
import type { ActionLabel } from "skerry-client";
import { icon, scrollWithin } from "../common/dom.js";
import { fit } from "./layout.js";

type Key = string | undefined;

export class Board {
    /** Holds the picture, and scrolls. */
    readonly stage = Object.assign(document.createElement("div"), { id: "stage" });
    /** Keeps one seat's name and score in sight while the picture scrolls. */
    readonly summary = Object.assign(document.createElement("div"), { id: "summary" });
    private picture: SVGSVGElement | undefined;
    /** The panel of the seat that is looking or to move, and the one that the summary is taken from. */
    private seatPanel: SVGSVGElement | undefined;
    private summarized: SVGSVGElement | undefined;
    private followed: Key[] = [];
    private readonly faces = new WeakMap<object, SVGSVGElement | undefined>();

    constructor() {
        const onResize = () => {
            this.refit();
            this.follow(this.followed);
        };
        this.stage.onscroll = () => this.summarize();
        new ResizeObserver(() => requestAnimationFrame(onResize)).observe(this.stage);
    }

    /** Show a picture with the summary of a seat, or with no picture show nothing. */
    show(picture: SVGSVGElement | undefined, seat: number, isOver: boolean): void {
        if (picture === this.picture) return;
        const { scrollTop } = this.stage;
        const panel = picture?.querySelector<SVGSVGElement>(`[data-summary][data-seat="${seat}"]`) ?? undefined;
        [this.picture, this.seatPanel] = [picture, panel];
        picture?.querySelector(":scope > rect")?.remove(); // the ground, which fits only the panels' first places
        picture?.setAttribute("role", "group");
        // Each click on a part with several moves shows the next one, and plays none.
        for (const part of picture?.querySelectorAll('[data-actions*=" "]') ?? []) part.setAttribute("data-repeat", "");
        if (isOver && this.home) for (const each of this.panels.filter(isEmpty)) each.remove();
        this.stage.replaceChildren(picture ?? "");
        this.summarize();
        this.refit();
        this.stage.scrollTop = scrollTop;
        this.summarize();
    }

    /** Return the indexes of the actions that a point of the picture stands for. Parts nest, and the innermost counts. */
    movesAt(target: EventTarget | null): number[] {
        const found = (target as Element).closest<SVGGElement>("[data-actions]");
        return found?.dataset.actions?.split(" ").map(Number) ?? [];
    }

    /** Give a class to these parts, and to no other. */
    mark(name: "pointed" | "changed", keys: Key[]): void {
        for (const marked of this.stage.querySelectorAll(`.${name}`)) marked.classList.remove(name);
        for (const key of keys) this.part(key)?.classList.add(name);
    }

    /** Return the tile, piece or card that an action is about, as a small picture. It is made once for each `owner`. */
    faceOf(label: ActionLabel, owner: object = label): SVGSVGElement | undefined {
        const part = this.part(label.preview ?? label.part);
        const face = part?.querySelector(":scope > [data-face]");
        const isCard = !label.group && part?.closest("[data-panel]")?.matches('[data-columns="1"]:not([data-seat])');
        if (part && (face || isCard) && !this.faces.has(owner))
            this.faces.set(owner, face ? icon("0 0 100 100", face.children) : copyOf(part));
        return this.faces.get(owner);
    }

    /** Mark an action's part, and show on it what the action would put there. */
    pointAt(label: ActionLabel | undefined): void {
        this.mark("pointed", [label?.part]);
        this.stage.querySelector(".preview")?.remove();
        const outline = this.part(label?.part)?.querySelector(":scope > [data-outline]");
        const face = label?.preview && this.faceOf(label, {});
        if (!outline || !face) return;
        for (const name of ["x", "y", "width", "height"]) face.setAttribute(name, outline.getAttribute(name) ?? "");
        face.classList.add("preview");
        outline.parentNode?.append(face);
    }

    /** Scroll to these parts and their panels. Where they do not all fit, a later one wins. No key stands for `home`. */
    follow(keys: Key[]): void {
        this.followed = keys;
        for (const panel of this.plainPanels.reverse()) scrollWithin(this.stage, panel);
        for (const key of keys.filter((key) => !this.part(key)?.closest(".left-out"))) {
            scrollWithin(this.stage, key ? this.part(key)?.closest("[data-panel]") : this.home);
            scrollWithin(this.stage, this.part(key));
        }
        this.summarize();
    }

    /**
     * Return what to `follow` for a choice. A tile that is on offer shows on its button, so the room goes to the home
     * panel, on which the choice depends, and in it to the part that changed last.
     */
    contextOf(label: ActionLabel | undefined, changed: Key[]): Key[] {
        if (!label?.part) return [];
        const isAtHome = (key: Key) => this.home?.contains(this.part(key));
        if (label.preview || isAtHome(label.part) || !this.faceOf(label)) return [label.part];
        return [label.part, undefined, ...(this.home === this.seatPanel ? [] : changed.filter(isAtHome).slice(-1))];
    }

    /** Where a seat's pieces lie: in its own panel if that is more than a summary, and otherwise in the widest. */
    private get home(): SVGSVGElement | undefined {
        const widest = this.panels.find((panel) => panel.dataset.columns !== "1");
        return this.seatPanel && !isOnlySummary(this.seatPanel) ? this.seatPanel : widest;
    }

    /** A picture with no `home` is a simple game's, and all of that is in the panels that are nobody's. */
    private get plainPanels(): SVGSVGElement[] {
        return this.home ? [] : this.panels.filter((panel) => !panel.dataset.seat);
    }

    private get panels(): SVGSVGElement[] {
        return [...(this.picture?.querySelectorAll<SVGSVGElement>("[data-panel]") ?? [])];
    }

    private part(key: Key): SVGGElement | null {
        return key ? this.stage.querySelector(`[data-key="${CSS.escape(key)}"]`) : null;
    }

    /** The summary heads whatever lies under it. So it is that of a seat whose panel's top has scrolled away, if any has. */
    private summarize(): void {
        const { top } = this.stage.getBoundingClientRect();
        const cut = this.panels.filter((panel) => {
            const box = panel.getBoundingClientRect();
            return panel.dataset.summary && !isOnlySummary(panel) && box.top < top && box.bottom > top + 8;
        });
        const panel = cut.find((each) => each === this.seatPanel) ?? cut[0] ?? this.seatPanel;
        if (panel === this.summarized) return;
        this.summarized = panel;
        this.summary.replaceChildren(panel ? icon(panel.dataset.summary ?? "", panel.children) : "");
    }

    private refit(): void {
        const { picture, seatPanel, stage, summary } = this;
        const room = { width: stage.clientWidth, height: stage.parentElement?.clientHeight ?? 0 };
        const summarized = seatPanel && isOnlySummary(seatPanel) ? seatPanel : undefined;
        if (picture && room.width) summary.hidden = fit(picture, room, this.plainPanels, summarized);
    }
}

/** Copy a part that has no square face, such as a card, in its own shape. */
function copyOf(part: SVGGElement): SVGSVGElement {
    const outline = part.querySelector(":scope > [data-outline]");
    const box = ["x", "y", "width", "height"].map((name) => outline?.getAttribute(name)).join(" ");
    const copy = icon(box, part.querySelectorAll(":scope > g"));
    copy.classList.add("wide");
    return copy;
}

function isOnlySummary(panel: SVGSVGElement): boolean {
    return panel.dataset.summary === panel.getAttribute("viewBox");
}

/** Whether a small panel is nobody's and holds no tile or piece. A piece is a part with no outline. */
function isEmpty(panel: SVGSVGElement): boolean {
    const parts = [...panel.querySelectorAll("[data-part]")];
    const holdsPiece = parts.some((part) => !part.querySelector("[data-outline]"));
    return panel.dataset.columns === "1" && !panel.dataset.seat && !holdsPiece && !panel.querySelector("[data-face]");
}
