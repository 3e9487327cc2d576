import "skerry-table";

const table = document.createElement("skerry-table");
const moves = document.createElement("output");
table.server = location.hash.slice(1);
table.game = "1001-islands";
table.seats = ["human", "human", "human"];
table.addEventListener("skerry-change", ({ detail }) => (moves.value = `${detail.record?.moves.length}`));
document.body.append(moves, table);

export function mistakes(): void {
    // @ts-expect-error
    table.seats = 3;
    // @ts-expect-error
    table.addEventListener("skerry-error", ({ detail }) => detail.view);
}
