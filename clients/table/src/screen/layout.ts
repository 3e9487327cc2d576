// Fits a picture to the screen, by setting its panels out in as many columns as shows them largest.

const COLUMN = 420;
const GAP = 8;
const PITCH = COLUMN + GAP;
const MOST_COLUMNS = 5;
/** Below this scale the lettering is hard to read, and scrolling is better. */
const LEGIBLE = 0.66;
const [SMALLEST, LARGEST] = [0.55, 1.6];
/** About the height that the summary takes from the room. */
const SUMMARY = 56;

interface Size {
    width: number;
    height: number;
}

interface Layout extends Size {
    places: Map<SVGSVGElement, Size & { x: number; y: number }>;
}

/**
 * Set the panels out, and return whether they all fit in that room. If they do not, one column leaves out a `summarized`
 * panel, and shrinks until the `essential` panels are in sight together.
 */
export function fit(picture: SVGSVGElement, room: Size, essential: SVGSVGElement[], summarized?: Element): boolean {
    const panels = [...picture.querySelectorAll<SVGSVGElement>("[data-panel]")];
    const across = Math.min(Math.floor(room.width / PITCH / LEGIBLE), MOST_COLUMNS);
    const layouts = Array.from({ length: Math.max(across, 1) }, (_, extra) => pack(panels, 1 + extra));
    const whole = ({ width, height }: Size) => Math.min(room.width / width, room.height / height, LARGEST);
    const largest = layouts.sort((one, other) => whole(other) - whole(one))[0] as Layout;
    const fits = whole(largest) >= LEGIBLE;
    const best = fits || across > 1 ? largest : pack(ownFirst(panels.filter((panel) => panel !== summarized)), 1);
    const shrunk = essential.length ? (room.height - SUMMARY) / pack(essential, 1).height : 1;
    const scale = fits ? whole(best) : Math.min(room.width / best.width, Math.max(shrunk, SMALLEST), 1);
    for (const panel of panels) {
        const place = best.places.get(panel);
        panel.classList.toggle("left-out", !place);
        for (const [name, value] of Object.entries(place ?? {})) panel.setAttribute(name, `${value}`);
    }
    picture.setAttribute("viewBox", `0 0 ${best.width} ${best.height}`);
    picture.style.width = `${best.width * scale}px`;
    return fits;
}

/** Each panel in turn goes as high as it can, and then as far left. */
function pack(panels: SVGSVGElement[], columns: number): Layout {
    const bottoms = Array<number>(columns).fill(0);
    const places: Layout["places"] = new Map();
    for (const panel of panels) {
        const span = Math.min(Number(panel.dataset.columns), columns);
        const width = span * PITCH - GAP;
        const height = (width * panel.viewBox.baseVal.height) / panel.viewBox.baseVal.width;
        const tops = bottoms.slice(span - 1).map((_, column) => Math.max(...bottoms.slice(column, column + span)));
        const y = Math.min(...tops);
        const column = tops.indexOf(y);
        bottoms.fill(y + height + GAP, column, column + span);
        places.set(panel, { x: column * PITCH, y, width, height });
    }
    return { places, width: columns * PITCH - GAP, height: Math.max(...bottoms) - GAP };
}

/** In one column, the viewer's own panel comes before the other players'. */
function ownFirst(panels: SVGSVGElement[]): SVGSVGElement[] {
    const own = panels.filter((panel) => "own" in panel.dataset);
    const others = panels.filter((panel) => !own.includes(panel));
    others.splice(
        panels.findIndex((panel) => "seat" in panel.dataset),
        0,
        ...own,
    );
    return others;
}
