"""Setting a game up: scenarios, layouts, tiles and units."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Meta

from skerry.errors import Fault, reject
from skerry.games.entdecker import stacks
from skerry.games.entdecker import types as t
from skerry.games.entdecker.board import Board, Tile
from skerry.games.entdecker.state import EyeSpaces, FirstTile, Misfit, Options, Path, Player, State, Supply
from skerry.games.entdecker.tiles import (
    DEFAULT_TILES,
    KIND_ORDER,
    MAX_TILES,
    PATTERNS,
    Event,
    Lot,
    OpenLot,
    Pattern,
    TileSet,
)
from skerry.types import Chance, doc
from skerry.values import Value

GOLD = 7
SUPPLIES = {players: Supply(scouts, t.FORTS, t.SETTLEMENTS) for players, scouts in {2: 19, 3: 14, 4: 11}.items()}

Scenario = Literal["three_falls", "great_divide", "four_falls", "open_sea"]
DEFAULT_SCENARIO: Scenario = "three_falls"


class Waterfall(Value):
    """An inland tile with a bonus."""

    x: t.X
    y: t.Y
    bonus: t.Bonus


class Layout(Value):
    """The tiles on the board at the start, in place of a `scenario`."""

    sea: Annotated[tuple[t.Cell, ...], Meta(max_length=t.CELLS), doc("Each needs a sea route to the rim.")] = ()
    waterfalls: Annotated[tuple[Waterfall, ...], Meta(max_length=t.CELLS), doc("None may touch sea or the rim.")] = ()


class SetupOptions(Value):
    """Options for a new game. Each has a default."""

    misfit: Misfit = Options().misfit
    first_tile: FirstTile = Options().first_tile
    scenario: Annotated[
        Scenario | None,
        Meta(
            description="The sea tiles and waterfalls on the board at the start.", extra={"default": DEFAULT_SCENARIO}
        ),
    ] = None
    layout: Layout | None = None
    eye_spaces: EyeSpaces = Options().eye_spaces
    tiles: TileSet = DEFAULT_TILES


# Ruling: these coordinates are Skerry's own.
SCENARIOS: dict[Scenario, Layout] = {
    "three_falls": Layout(
        (*(t.Cell(3, y) for y in range(4, 8)), *(t.Cell(8, y) for y in range(5, 8))),
        (Waterfall(1, 2, 5), Waterfall(5, 1, 10), Waterfall(10, 2, 5)),
    ),
    "great_divide": Layout(tuple(t.Cell(5, y) for y in range(t.HEIGHT)), (Waterfall(2, 2, 5), Waterfall(9, 2, 10))),
    "four_falls": Layout(
        tuple(t.Cell(x, 4) for x in range(t.WIDTH)),
        (Waterfall(2, 1, 5), Waterfall(9, 1, 10), Waterfall(3, 6, 5), Waterfall(8, 6, 5)),
    ),
    "open_sea": Layout(),
}


def set_up(players: int, chance: Chance, options: SetupOptions) -> State:
    reject(_option_faults(options), under="/options")
    if options.layout:
        reject(_layout_faults(options.layout), under="/options/layout")
    open_tiles, hidden = _counts(options.tiles.open), _counts(options.tiles.hidden)
    return State(
        game=t.ID,
        format=t.FORMAT,
        ply=0,
        chance=chance,
        options=Options(options.misfit, options.first_tile, tuple(sorted(set(options.eye_spaces)))),
        phase="first_seat",
        passes=0,
        players=tuple(Player(seat, GOLD, 0, SUPPLIES[players]) for seat in range(players)),
        board=_board_of(options.layout or SCENARIOS[options.scenario or DEFAULT_SCENARIO]),
        stacks=stacks.dealt(hidden.total(), t.STACKS),
        open=tuple(OpenLot(pattern=pattern, count=open_tiles[pattern, None]) for pattern in PATTERNS),
        hidden=tuple(Lot(pattern=kind[0], event=kind[1], count=hidden[kind]) for kind in KIND_ORDER if hidden[kind]),
        paths=tuple(Path(path=path, stocked=False) for path in range(t.PATHS)),
    )


def _counts(lots: Iterable[Lot | OpenLot]) -> Counter[tuple[Pattern, Event | None]]:
    counts: Counter[tuple[Pattern, Event | None]] = Counter()
    for lot in lots:
        counts[lot.pattern, lot.event] += lot.count
    return counts


def _board_of(layout: Layout) -> Board:
    sea = [Tile(cell.x, cell.y, "SSSS") for cell in layout.sea]
    return Board(sea + [Tile(fall.x, fall.y, "LLLL", fall.bonus) for fall in layout.waterfalls])


def _option_faults(options: SetupOptions) -> Iterator[Fault]:
    if options.layout and options.scenario:
        yield Fault("/layout", "A `layout` stands in place of a `scenario`. Give one of them.")
    lots = options.tiles.open + options.tiles.hidden
    if (total := stacks.total(lots)) > MAX_TILES:
        yield Fault("/tiles", f"These are {total} tiles, and a game takes {MAX_TILES} at most.")


def _layout_faults(layout: Layout) -> list[Fault]:
    """Run the checks of a layout in order, and return what the first failing one finds."""
    places = [(f"/sea/{index}", cell) for index, cell in enumerate(layout.sea)]
    places += [(f"/waterfalls/{index}", t.Cell(fall.x, fall.y)) for index, fall in enumerate(layout.waterfalls)]

    def at(cells: list[t.Cell], reason: str) -> list[Fault]:
        pointers = {cell: pointer for pointer, cell in places}
        return [Fault(pointers.get(cell, ""), f"({cell.x}, {cell.y}) {reason}.") for cell in cells]

    board = _board_of(layout)
    return (
        at([places[index][1] for index in board.repeated()], "is given twice")
        or at(board.mismatched(), "is a waterfall, and its land meets a sea tile or the rim")
        or at(board.landlocked(), "is a sea tile with no route to the rim")
        or at([cell for cell, _ in board.cells_to_fill()], "is empty but enclosed, so it would be filled at once")
        or ([Fault("", "The layout leaves no cell empty.")] if board.is_full() else [])
    )
