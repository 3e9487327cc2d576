from collections.abc import Iterator

from skerry import kit

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Mark(kit.Action):
    """Mark a free cell. They count from 0, row by row."""

    cell: int

    def __str__(self) -> str:
        return f"Mark {'ABC'[self.cell % 3]}{self.cell // 3 + 1}"


class TicTacToe(kit.Game[Mark], name="Tic-tac-toe"):
    """Mark three cells in a row."""

    cells: list[int | None]

    def start(self) -> None:
        self.cells = [None] * 9

    def actions(self) -> list[Mark]:
        return [] if any(self.points()) else [Mark(cell) for cell in range(9) if self.cells[cell] is None]

    def play(self, action: Mark) -> None:
        self.cells[action.cell] = self.turn
        self.pass_turn()

    def points(self) -> list[int]:
        cells = self.cells
        owners = [cells[a] for a, b, c in LINES if cells[a] == cells[b] == cells[c]]
        return [int(seat in owners) for seat in self.seats]

    def defects(self) -> Iterator[str]:
        marks = [self.cells.count(seat) for seat in (self.turn, 1 - self.turn)]
        if len(self.cells) != 9 or self.cells.count(None) + sum(marks) != 9:
            yield "There are nine cells, each free or a seat's."
        if marks[1] - marks[0] not in (0, 1):
            yield "The players take turns."

    def picture(self) -> kit.Grid:
        cells = [
            kit.Cell("" if seat is None else "XO"[seat], Mark(at), seat=seat) for at, seat in enumerate(self.cells)
        ]
        return kit.Grid([cells[:3], cells[3:6], cells[6:]])
