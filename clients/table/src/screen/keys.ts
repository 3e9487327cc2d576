// The keyboard. The listener is on the table itself, so it hears keys only while the table has the focus.
import { shownMove } from "../play/input.js";
import type { Table } from "../play/table.js";
import { hint, undo } from "../play/tools.js";
import type { Choices } from "./choices.js";

const ARROWS: Record<string, [by: 1 | -1, isVertical: boolean]> = {
    ArrowLeft: [-1, false],
    ArrowRight: [1, false],
    ArrowUp: [-1, true],
    ArrowDown: [1, true],
};

/** Act on a key, and return whether it was the table's. */
export function pressKey(event: KeyboardEvent, root: Element, table: Table, choices: Choices): boolean {
    const target = event.target as Element;
    const isElsewhere = !root.contains(target) || target.closest("input, .backdrop, nav, #log");
    if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return false;
    const { key, repeat } = event;
    if (key === "Enter") {
        if (target.closest("button:not(#play, [data-actions]), summary")) return false;
        if (shownMove(table.input) !== undefined) choices.confirm(event);
        return true;
    }
    const [by, isVertical] = ARROWS[key] ?? [];
    const status = table.frame?.status;
    if (by && (status === "choosing" || (status === "reviewing" && isVertical)))
        choices.step(root, by, !!isVertical && status === "choosing");
    else if (by && status === "curtain")
        root.querySelector<HTMLElement>("#ask footer button")?.focus({ preventScroll: true });
    else if (by && !isVertical) table.seek(table.cursor + by);
    else if (key.toLowerCase() === "h" && !repeat) hint(table)?.();
    else if (key.toLowerCase() === "u" && !repeat) undo(table)?.();
    else return false;
    return true;
}
