"""Scoring. It works on a Sheet of symbols, so it serves both a game's state and a real table."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, NamedTuple, get_args

from msgspec import Meta

from skerry.games.islands.state import Pairs, Player, State
from skerry.games.islands.tiles import GEMS, Dream, Gem, Row, Symbol, Symbols, TileSet
from skerry.games.islands.types import CELLS, ROUNDS_PER_PILE, Column
from skerry.scores import Line, Scores, add_up
from skerry.types import doc
from skerry.values import Value

PAIR_POINTS = 7
GENIE_POINTS = 4
POINTS_EACH: dict[Dream, tuple[Symbol, int]] = {
    "rocs": ("roc", 2),  # ruling: a paired roc counts too
    "monkeys": ("monkey", 2),
    "fennecs": ("fennec", 3),
    "dromedaries": ("dromedary", 4),
    "elephants": ("elephant", 5),
}
DREAM_SYMBOLS: dict[Dream, tuple[Symbol, ...]] = {  # the symbols that matter to each dream
    **{dream: (symbol,) for dream, (symbol, _) in POINTS_EACH.items()},
    "gem_columns": get_args(Gem),
    "gem_rows": get_args(Gem),
    "lamps": ("lamp",),
    "snakes": ("snake",),
    "genies": ("lamp",),
}
GEMS_IN_COLUMN = (0, 2, 6, 12)
GEMS_IN_ROW = (0, 2, 5, 10)
LAMP_POINTS = {1: 4, 2: 12}
SNAKE_POINTS = {1: 10, 2: 5}  # ruling: an island without snakes scores 0


class SheetTile(Value):
    """A tile on a real table."""

    row: Row
    column: Column
    symbols: Symbols = ()
    flipped: Annotated[bool, doc("True if it lies on its genie side.")] = False


class Sheet(Value):
    """What lies in front of one player at a real table."""

    island: Annotated[Sequence[SheetTile], Meta(max_length=CELLS)] = ()
    dreams: Annotated[Sequence[Dream], Meta(max_length=ROUNDS_PER_PILE), doc("The kind of each dream held.")] = ()


class _Tally(NamedTuple):
    """The score lines of one sheet, but for its bandits, whose cost depends on the other sheets."""

    palms: Line
    pairs: Line
    dreams: list[Line]
    bandits: int


def score(state: State) -> Scores:
    """Score a state. A game in progress is scored as if it ended now."""
    tile_set, pairs = state.options.tile_set, state.options.pairs
    return _add_up([_tally_of(player, tile_set, pairs) for player in state.players], over=state.phase == "over")


def score_sheets(sheets: Sequence[Sheet], pairs: Pairs, over: bool) -> Scores:
    return _add_up([_tally(seat, sheet, pairs) for seat, sheet in enumerate(sheets)], over)


def sheet_of(player: Player, tile_set: TileSet) -> Sheet:
    symbols_on = tile_set.symbols_on
    return Sheet(
        [SheetTile(laid.row, laid.column, symbols_on[laid.tile], laid.flipped) for laid in player.island],
        [tile_set.dream_on[tile] for tile in player.dreams],
    )


@lru_cache(maxsize=64)  # a move changes one player at most
def _tally_of(player: Player, tile_set: TileSet, pairs: Pairs) -> _Tally:
    return _tally(player.seat, sheet_of(player, tile_set), pairs)


def _tally(seat: int, sheet: Sheet, pairs: Pairs) -> _Tally:
    """Score one sheet. Ruling: two copies of a dream both score."""
    symbols = face_up(sheet)
    return _Tally(
        Line(seat, "palms", symbols.count("palm")),
        Line(seat, "pairs", pair_points(symbols.count("roc"), symbols.count("egg"), pairs)),
        [Line(seat, dream, dream_points(dream, sheet, symbols)) for dream in sheet.dreams],
        symbols.count("bandit"),
    )


def _add_up(tallies: Sequence[_Tally], over: bool) -> Scores:
    """Total the scores. Those with the most bandits pay for them, and the fewest bandits break a tie."""
    most = max([tally.bandits for tally in tallies])
    lines: list[Line] = []
    for seat, (palms, pairs, dreams, bandits) in enumerate(tallies):
        lines += palms, pairs, Line(seat, "bandits", -most if bandits == most else 0), *dreams
    return add_up(lines, [-tally.bandits for tally in tallies], over)


def face_up(sheet: Sheet) -> list[Symbol]:
    """Return the symbols that count, which are those on tiles that are not flipped."""
    symbols: list[Symbol] = []
    for tile in sheet.island:
        if not tile.flipped:
            symbols += tile.symbols
    return symbols


def pair_points(rocs: int, eggs: int, pairs: Pairs) -> int:
    return PAIR_POINTS * (min(rocs, eggs) if pairs == "roc_and_egg" else rocs // 2 + eggs // 2)


def dream_points(dream: Dream, sheet: Sheet, symbols: list[Symbol]) -> int:
    """Return what a dream is worth on an island whose face-up symbols are `symbols`."""
    match dream:
        case "gem_columns":
            return _gem_points([(tile.column, tile) for tile in sheet.island], GEMS_IN_COLUMN)
        case "gem_rows":
            return _gem_points([(tile.row, tile) for tile in sheet.island], GEMS_IN_ROW)
        case "lamps":
            return LAMP_POINTS.get(symbols.count("lamp"), 0)
        case "snakes":
            return SNAKE_POINTS.get(symbols.count("snake"), 0)
        case "genies":
            return GENIE_POINTS * sum([tile.flipped for tile in sheet.island])
        case _:
            symbol, points = POINTS_EACH[dream]
            return points * symbols.count(symbol)


def _gem_points(tiles_by_line: Sequence[tuple[object, SheetTile]], points: tuple[int, ...]) -> int:
    lines: dict[object, tuple[Symbol, ...]] = {}
    for line, tile in tiles_by_line:
        if not tile.flipped:
            lines[line] = lines.get(line, ()) + tile.symbols
    return sum([points[len(GEMS.intersection(symbols))] for symbols in lines.values()])
