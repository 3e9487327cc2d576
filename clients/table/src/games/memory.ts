import { load, store } from "../common/storage.js";
import { holdsSeat, readSaved, type Saved } from "./saved.js";

/** Another tab or table has played on in the same stored game. */
export class Outdated extends Error {}

/** Holds a table's game while the table is out of the page or reopens it, and with a key stores it in the browser. */
export class Memory {
    saved: Saved | undefined;
    /** Whether the page has been told that the game is over. */
    wasOver = false;
    /** For a page that gives no key: one under which a seat is stored all the same, as a reload would lose it. */
    seatKey: string | undefined;
    /** How far the stored game had got when this table last read or wrote it. */
    private progress = "";
    private isFull = false;

    /** @param onFull Called when the browser begins to refuse to store the game. */
    constructor(
        readonly pageKey: string | undefined,
        private readonly onFull: () => void,
    ) {}

    /** Return the text that the browser has stored, and take it as the version that `write` may replace. */
    read(): string | undefined {
        const { text } = this;
        this.progress = progressOf(text);
        return text;
    }

    get isOutdated(): boolean {
        const { text } = this;
        return !!text && progressOf(text) !== this.progress;
    }

    get isDeleted(): boolean {
        return !!this.progress && !this.text;
    }

    /** Keep the game. Throws `Outdated` rather than overwrite moves that were made elsewhere. A deleted game stays deleted. */
    write(saved: Saved): void {
        if (this.isOutdated) throw new Outdated();
        this.saved = saved;
        const key = this.pageKey ?? (this.progress || holdsSeat(saved) ? this.seatKey : undefined);
        if (!key || this.isDeleted) return;
        const wasFull = this.isFull;
        this.isFull = !store(key, JSON.stringify({ ...saved, savedAt: Date.now() }));
        if (this.isFull && !wasFull) this.onFull();
        this.read();
    }

    private get text(): string | undefined {
        const key = this.pageKey ?? this.seatKey;
        return key && load(key);
    }
}

/** A sealed game's moves are the server's business, so all that can be outdated there is who this device is. */
function progressOf(text: string | undefined): string {
    const saved = readSaved(text);
    if (!saved) return "";
    return JSON.stringify("ticket" in saved ? [saved.claim, saved.seat] : [saved.setup, saved.moves, saved.resigned]);
}
