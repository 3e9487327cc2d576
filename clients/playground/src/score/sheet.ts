// What has been tapped in of a real table of 1001 Islands. It is stored as JSON, so fields are only ever added.
import type { IslandsDream, IslandsRow, IslandsSheet, IslandsSymbol } from "skerry-client";

/** A flipped tile shows a genie, and nothing else. */
export type Mark = IslandsSymbol | "genie";

export interface Sheet {
    name: string;
    /** Row by row. */
    tiles: Mark[][];
    dreams: IslandsDream[];
}

export interface Pad {
    sheets: Sheet[];
    boxed: boolean;
}

/** The player and the tile being filled in. */
export interface Spot {
    seat: number;
    place: number;
}

const ROWS: IslandsRow[] = ["top", "middle", "bottom"];
const MOST_SYMBOLS = 12;
const MOST_LAMPS = 2;

export const MOST_DREAMS = 4;
export const PLACES = ROWS.flatMap((row) => [0, 1, 2, 3].map((column) => ({ row, column })));

export function blankSheet(name = ""): Sheet {
    return { name, tiles: PLACES.map(() => []), dreams: [] };
}

/** Whether a tile of this island could show that too. */
export function mayAdd(sheet: Sheet, tile: Mark[], mark: Mark): boolean {
    if (mark === "genie") return !tile.length;
    if (tile.includes("genie") || tile.length === MOST_SYMBOLS) return false;
    const lamps = sheet.tiles.filter((marks) => marks.includes("lamp"));
    return mark !== "lamp" || (lamps.length < MOST_LAMPS && !lamps.includes(tile));
}

/** A sheet as `score-sheet` takes it. */
export function forRequest({ tiles, dreams }: Sheet): IslandsSheet {
    const island = PLACES.map((place, index) => {
        const marks = tiles[index] ?? [];
        return { ...place, symbols: marks.filter((mark) => mark !== "genie"), flipped: marks.includes("genie") };
    });
    return { island, dreams };
}

/** Read a stored pad, or else give a blank one. A real table is most likely played by the rules in its box. */
export function readPad(text: string | undefined): Pad {
    try {
        const { sheets, boxed }: Pad = JSON.parse(text ?? "");
        if (sheets.map(forRequest).length) return { sheets, boxed };
    } catch {}
    return { sheets: [blankSheet(), blankSheet()], boxed: true };
}

/** Read a stored spot, or else give the first. Release 1.2 stored it in the pad. */
export function readSpot(text: string | undefined): Spot {
    try {
        const { seat, place }: Spot = JSON.parse(text ?? "");
        if (PLACES[place]) return { seat, place };
    } catch {}
    return { seat: 0, place: 0 };
}
