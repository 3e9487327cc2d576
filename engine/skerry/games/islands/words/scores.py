"""The score pad in words: each line with the counts behind it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from skerry.games.islands import scoring
from skerry.games.islands.scoring import LAMP_POINTS, SNAKE_POINTS, Sheet
from skerry.games.islands.state import Pairs, State
from skerry.games.islands.tiles import GEMS, ROWS, Dream, Symbol
from skerry.games.islands.types import COLUMNS
from skerry.games.islands.words import things
from skerry.scores import Line
from skerry.words import N_, LineWords, Speaker
from skerry.words.speaker import capital


def lines(say: Speaker, view: State, scored: Sequence[Line]) -> list[LineWords]:
    tile_set = view.options.tile_set
    return sheet_lines(say, [scoring.sheet_of(player, tile_set) for player in view.players], view.options.pairs, scored)


def sheet_lines(say: Speaker, sheets: Sequence[Sheet], pairs: Pairs, scored: Sequence[Line]) -> list[LineWords]:
    """The words of the lines that these sheets scored, in a game or at a real table."""
    showing = [scoring.face_up(sheet) for sheet in sheets]
    bandits = [symbols.count("bandit") for symbols in showing]
    most = max(bandits)
    unnamed, words = say.unnamed, []
    for line in scored:
        symbols = showing[line.seat]
        if line.kind == "palms":
            words.append(_palms(unnamed, symbols.count("palm")))
        elif line.kind == "pairs":
            words.append(_pairs(unnamed, line.points, symbols.count("roc"), symbols.count("egg"), pairs))
        elif line.kind == "bandits":
            words.append(_bandits(say, bandits[line.seat], most, bandits.index(most), bandits.count(most) > 1))
        else:
            dream = cast(Dream, line.kind)
            words.append(_dream(unnamed, dream, _count(dream, sheets[line.seat], symbols)))
    return words


@lru_cache(maxsize=256)
def _palms(say: Speaker, palms: int) -> LineWords:
    return LineWords(say("Palms"), _each(say, palms, things.counted(say, "palm", palms), 1))


def _each(say: Speaker, n: int, counted: str, points: int) -> str:
    """That many things, already in words, with what each is worth."""
    return say.plural(
        "{things}, at {points}", "{things}, at {points} each", n, things=counted, points=say.points(points)
    )


@lru_cache(maxsize=1024)
def _pairs(say: Speaker, points: int, rocs: int, eggs: int, pairs: Pairs) -> LineWords:
    n = points // scoring.PAIR_POINTS
    made = _each(say, n, say.plural("{n} pair", "{n} pairs", n), scoring.PAIR_POINTS)
    rule = say("a roc with an egg") if pairs == "roc_and_egg" else say("two rocs or two eggs")
    held = say.all_of([things.counted(say, "roc", rocs), things.counted(say, "egg", eggs)])
    return LineWords(say("Pairs"), say("{pairs}, from {held} (a pair is {rule})", pairs=made, held=held, rule=rule))


@lru_cache(maxsize=2048)
def _bandits(say: Speaker, own: int, most: int, worst: int, shared: bool) -> LineWords:
    bandits = things.counted(say, "bandit", own)
    if not own:
        text = bandits
    elif own < most:
        text = say("{bandits}, at no cost, as {name} has more", bandits=bandits, name=say.name(worst))
    elif shared:
        text = say("{bandits}, level for the most, so each costs 1", bandits=bandits)
    else:
        text = say("{bandits}, the most of anyone, so each costs 1", bandits=bandits)
    return LineWords(say("Bandits"), text)


def _count(dream: Dream, sheet: Sheet, symbols: list[Symbol]) -> tuple[int, ...]:
    """What a dream counts: one number or, for gems, one for each column or row."""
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
        case "lamps":
            return (symbols.count("lamp"),)
        case "snakes":
            return (symbols.count("snake"),)
        case _:
            return (symbols.count(scoring.POINTS_EACH[dream][0]),)


@lru_cache(maxsize=2048)
def _dream(say: Speaker, dream: Dream, counts: tuple[int, ...]) -> LineWords:
    n = counts[0]
    match dream:
        case "gem_columns":
            text = _gems(say, N_("{counts} different gems by column, for {sum}"), counts, scoring.GEMS_IN_COLUMN)
        case "gem_rows":
            text = _gems(say, N_("{counts} different gems by row, for {sum}"), counts, scoring.GEMS_IN_ROW)
        case "genies":
            text = _each(say, n, say.plural("{n} flipped tile", "{n} flipped tiles", n), scoring.GENIE_POINTS)
        case "lamps":
            message = N_("{lamps} face up (one scores {one}, and two score {two})")
            text = say(message, lamps=things.counted(say, "lamp", n), one=LAMP_POINTS[1], two=LAMP_POINTS[2])
        case "snakes":
            message = N_("{snakes} (one scores {one}, two score {two}, and more score nothing)")
            text = say(message, snakes=things.counted(say, "snake", n), one=SNAKE_POINTS[1], two=SNAKE_POINTS[2])
        case _:
            symbol, points = scoring.POINTS_EACH[dream]
            text = _each(say, n, things.counted(say, symbol, n), points)
    return LineWords(capital(things.dream(say, dream)), text)


def _gems(say: Speaker, message: str, counts: tuple[int, ...], points: tuple[int, ...]) -> str:
    return say(message, counts=say.all_of(map(str, counts)), sum=" + ".join(str(points[count]) for count in counts))


def tie_break(say: Speaker, view: State, seats: Sequence[int]) -> str:
    tile_set = view.options.tile_set
    bandits = {seat: scoring.face_up(scoring.sheet_of(view.players[seat], tile_set)).count("bandit") for seat in seats}
    counts = say.all_of([say("{name} has {count}", name=say.name(seat), count=bandits[seat]) for seat in seats])
    return say("A tie on points goes to whoever has the fewest bandits: {counts}.", counts=counts)
