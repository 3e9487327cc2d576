"""The score pad in words: each line with the counts behind it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from skerry.games.islands import scoring
from skerry.games.islands.scoring import LAMP_POINTS, SNAKE_POINTS, Sheet
from skerry.games.islands.state import Options, Pairs, Player, State
from skerry.games.islands.tiles import GEMS, ROWS, Dream, Symbol
from skerry.games.islands.types import COLUMNS
from skerry.games.islands.words import things
from skerry.scores import Line
from skerry.words import N_, LineWords, Speaker, capital


class _PlayerWords(NamedTuple):
    """A player's number of bandits, and the words of their other score lines, by kind."""

    bandits: int
    words: dict[str, LineWords]


def lines(say: Speaker, view: State, scored: Sequence[Line]) -> list[LineWords]:
    return _lines(say, [_words_of_player(say.unnamed, player, view.options) for player in view.players], scored)


def sheet_lines(say: Speaker, sheets: Sequence[Sheet], pairs: Pairs, scored: Sequence[Line]) -> list[LineWords]:
    """Return the words of each score line of a real table."""
    return _lines(say, [_words_of_sheet(say.unnamed, sheet, pairs) for sheet in sheets], scored)


def _lines(say: Speaker, players: Sequence[_PlayerWords], scored: Sequence[Line]) -> list[LineWords]:
    bandits = [player.bandits for player in players]
    most = max(bandits)
    worst, shared = bandits.index(most), bandits.count(most) > 1
    return [
        players[line.seat].words.get(line.kind) or _bandits(say, bandits[line.seat], most, worst, shared)
        for line in scored
    ]


@lru_cache(maxsize=512)  # a move changes one player at most
def _words_of_player(say: Speaker, player: Player, options: Options) -> _PlayerWords:
    return _words_of_sheet(say, scoring.sheet_of(player, options.tile_set), options.pairs)


def _words_of_sheet(say: Speaker, sheet: Sheet, pairs: Pairs) -> _PlayerWords:
    symbols = scoring.face_up(sheet)
    words = {
        "palms": _palms(say, symbols.count("palm")),
        "pairs": _pairs(say, symbols.count("roc"), symbols.count("egg"), pairs),
    }
    for dream in sheet.dreams:
        words[dream] = _dream(say, dream, _count(dream, sheet, symbols))
    return _PlayerWords(symbols.count("bandit"), words)


@lru_cache(maxsize=256)
def _palms(say: Speaker, palms: int) -> LineWords:
    return LineWords(say("Palms"), _at_points_each(say, palms, things.counted(say, "palm", palms), 1))


def _at_points_each(say: Speaker, n: int, counted: str, points: int) -> str:
    """Say "3 palms, at 1 point each". `counted` is "3 palms", and `n` is 3."""
    return say.plural(
        "{things}, at {points}", "{things}, at {points} each", n, things=counted, points=say.points(points)
    )


@lru_cache(maxsize=1024)
def _pairs(say: Speaker, rocs: int, eggs: int, pairs: Pairs) -> LineWords:
    n = scoring.pair_points(rocs, eggs, pairs) // scoring.PAIR_POINTS
    made = _at_points_each(say, n, say.plural("{n} pair", "{n} pairs", n), scoring.PAIR_POINTS)
    rule = say("a roc with an egg") if pairs == "roc_and_egg" else say("two rocs or two eggs")
    if held := things.symbol_list(say, ("roc",) * rocs + ("egg",) * eggs):
        made = say("{pairs}, from {held}", pairs=made, held=held)
    return LineWords(say("Pairs"), say("{pairs} (a pair is {rule})", pairs=made, rule=rule))


@lru_cache(maxsize=2048)
def _bandits(say: Speaker, own: int, most: int, worst: int, shared: bool) -> LineWords:
    bandits = things.counted(say, "bandit", own)
    if not own:
        text = bandits
    elif own < most:
        text = say("{bandits}, at no cost, as {name} has more", bandits=bandits, name=say.name(worst))
    elif shared:
        text = say("{bandits}, tied for the most, so each costs 1", bandits=bandits)
    else:
        text = say("{bandits}, the most of anyone, so each costs 1", bandits=bandits)
    return LineWords(say("Bandits"), text)


def _count(dream: Dream, sheet: Sheet, symbols: list[Symbol]) -> tuple[int, ...]:
    """Count what a dream scores for: one number or, for gems, one for each column or row."""
    match dream:
        case "gem_columns" | "gem_rows":
            by_column = dream == "gem_columns"
            gems: dict[object, set[Symbol]] = {line: set() for line in (COLUMNS if by_column else ROWS)}
            for tile in sheet.island:
                if not tile.flipped:
                    gems[tile.column if by_column else tile.row] |= GEMS.intersection(tile.symbols)
            return tuple(map(len, gems.values()))
        case "genies":
            return (sum([tile.flipped for tile in sheet.island]),)
        case _:
            return (symbols.count(scoring.DREAM_SYMBOLS[dream][0]),)


@lru_cache(maxsize=2048)
def _dream(say: Speaker, dream: Dream, counts: tuple[int, ...]) -> LineWords:
    n = counts[0]
    match dream:
        case "gem_columns":
            text = _gems(say, N_("Different gems in each column: {counts}"), counts, scoring.GEMS_IN_COLUMN)
        case "gem_rows":
            text = _gems(say, N_("Different gems in each row: {counts}"), counts, scoring.GEMS_IN_ROW)
        case "genies":
            text = _at_points_each(say, n, say.plural("{n} flipped tile", "{n} flipped tiles", n), scoring.GENIE_POINTS)
        case "lamps":
            message = N_("{lamps} face up (one scores {one}, and two score {two})")
            text = say(message, lamps=things.counted(say, "lamp", n), one=LAMP_POINTS[1], two=LAMP_POINTS[2])
        case "snakes":
            message = N_("{snakes} (one scores {one}, two score {two}, and more score nothing)")
            text = say(message, snakes=things.counted(say, "snake", n), one=SNAKE_POINTS[1], two=SNAKE_POINTS[2])
        case _:
            symbol, points = scoring.POINTS_EACH[dream]
            text = _at_points_each(say, n, things.counted(say, symbol, n), points)
    return LineWords(capital(things.dream(say, dream)), text)


def _gems(say: Speaker, message: str, counts: tuple[int, ...], points: tuple[int, ...]) -> str:
    return say(
        "{gems}, for {sum} (1, 2 or 3 score {scale})",
        gems=say(message, counts=say.all_of(map(str, counts))),
        sum=" + ".join(str(points[count]) for count in counts),
        scale=say.one_of(map(str, points[1:])),
    )


def tie_break(say: Speaker, view: State, seats: Sequence[int]) -> str:
    bandits = {seat: _words_of_player(say.unnamed, view.players[seat], view.options).bandits for seat in seats}
    counts = say.all_of([say("{name} has {count}", name=say.name(seat), count=bandits[seat]) for seat in seats])
    return say("A tie on points goes to whoever has the fewest bandits: {counts}.", counts=counts)
