// What is told beside the picture: the log and the scores.
import type { Scores } from "skerry-client";
import { byId, make } from "./dom.js";
import type { GameRecord } from "./record.js";
import { capital, spaced } from "./words.js";

/** Words in which each seat has its colour. */
export function withSeats(words: string): (Node | string)[] {
    return words
        .split(/(\bseat \d)/i)
        .map((piece, index) => (index % 2 ? make("b", { className: `seat-${piece.at(-1)}` }, piece) : piece));
}

/** A line that is not a sentence is a heading. The newest lines are the only ones that need drawing. */
export function showLog({ opening, moves }: GameRecord): void {
    const log = byId("log");
    const lines = [...opening, ...moves.flatMap((move) => move.told)];
    const shown = [...log.children];
    const stale = shown.findIndex((item, index) => item.textContent !== lines[index]);
    if (stale >= 0) shown.slice(stale).forEach((item) => item.remove());
    for (const line of lines.slice(log.children.length)) {
        log.append(make("li", { className: /[.!]$/.test(line) ? "" : "title" }, ...withSeats(line)));
    }
    log.scrollTop = log.scrollHeight;
    const latest = (moves.at(-1)?.told ?? []).filter((line) => /[.!]$/.test(line));
    byId("latest").replaceChildren(...withSeats(latest.join(" ")));
}

/** A row for each kind of line. A seat with two lines of a kind shows both. */
export function scoreTable({ totals, lines }: Scores, { seats }: GameRecord): HTMLTableElement {
    const row = (name: string, cells: (string | number)[]) =>
        make("tr", {}, make("th", { scope: "row" }, name), ...cells.map((cell) => make("td", {}, `${cell}`)));
    const points = (kind: string, seat: number) =>
        lines.flatMap((line) => (line.kind === kind && line.seat === seat ? [line.points] : [])).join(" + ") || "–";
    const kinds = [...new Set(lines.map((line) => line.kind))];
    const heads = seats.map((player, seat) =>
        make("th", { scope: "col" }, ...withSeats(`Seat ${seat}`), make("small", {}, player)),
    );
    const rows = kinds.map((kind) => row(capital(spaced(kind)), seats.map((_, seat) => points(kind, seat))));
    return make(
        "table",
        {},
        make("thead", {}, make("tr", {}, make("td"), ...heads)),
        make("tbody", {}, ...rows),
        make("tfoot", {}, row("Total", totals)),
    );
}
