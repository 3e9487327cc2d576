"""The names of things in 1001 Islands, for texts and pictures. They are lower-case, to go inside a sentence."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from skerry.games.islands import scoring
from skerry.games.islands.state import Pairs
from skerry.games.islands.tiles import Dream, Pile, Row, Symbol, TileSet
from skerry.words import N_, N_plural, Speaker

_PILES: dict[Pile, str] = {"top": N_("top"), "middle": N_("middle"), "bottom": N_("bottom"), "dream": N_("dreams")}
_PILE_NAMES: dict[Pile, str] = {
    "top": N_("the top pile"),
    "middle": N_("the middle pile"),
    "bottom": N_("the bottom pile"),
    "dream": N_("the dream pile"),
}
_ROWS: dict[Row, str] = {"top": N_("the top row"), "middle": N_("the middle row"), "bottom": N_("the bottom row")}
_SYMBOLS: dict[Symbol, str] = {
    "palm": N_("palm"),
    "roc": N_("roc"),
    "egg": N_("egg"),
    "monkey": N_("monkey"),
    "fennec": N_("fennec"),
    "dromedary": N_("dromedary"),
    "elephant": N_("elephant"),
    "snake": N_("snake"),
    "bandit": N_("bandit"),
    "lamp": N_("magic lamp"),
    "ruby": N_("ruby"),
    "emerald": N_("emerald"),
    "sapphire": N_("sapphire"),
}
_SYMBOL_COUNTS: dict[Symbol, tuple[str, str]] = {
    "palm": N_plural("{n} palm", "{n} palms"),
    "roc": N_plural("{n} roc", "{n} rocs"),
    "egg": N_plural("{n} egg", "{n} eggs"),
    "monkey": N_plural("{n} monkey", "{n} monkeys"),
    "fennec": N_plural("{n} fennec", "{n} fennecs"),
    "dromedary": N_plural("{n} dromedary", "{n} dromedaries"),
    "elephant": N_plural("{n} elephant", "{n} elephants"),
    "snake": N_plural("{n} snake", "{n} snakes"),
    "bandit": N_plural("{n} bandit", "{n} bandits"),
    "lamp": N_plural("{n} lamp", "{n} lamps"),
    "ruby": N_plural("{n} ruby", "{n} rubies"),
    "emerald": N_plural("{n} emerald", "{n} emeralds"),
    "sapphire": N_plural("{n} sapphire", "{n} sapphires"),
}
_DREAMS: dict[Dream, str] = {
    "rocs": N_("dream of rocs"),
    "monkeys": N_("dream of monkeys"),
    "fennecs": N_("dream of fennecs"),
    "dromedaries": N_("dream of dromedaries"),
    "elephants": N_("dream of elephants"),
    "gem_columns": N_("dream of gem columns"),
    "gem_rows": N_("dream of gem rows"),
    "lamps": N_("dream of lamps"),
    "snakes": N_("dream of snakes"),
    "genies": N_("dream of genies"),
}


def pile_caption(say: Speaker, pile: Pile) -> str:
    """Name a pile in one word: "top"."""
    return say(_PILES[pile])


def pile(say: Speaker, pile: Pile) -> str:
    """Name a pile in a sentence: "the top pile"."""
    return say(_PILE_NAMES[pile])


def row(say: Speaker, row: Row) -> str:
    """Name a row in a sentence: "the top row"."""
    return say(_ROWS[row])


def symbol(say: Speaker, symbol: Symbol) -> str:
    """Name a symbol, with no article: "palm"."""
    return say(_SYMBOLS[symbol])


def counted(say: Speaker, symbol: Symbol, n: int) -> str:
    """Count one kind of symbol: "2 palms"."""
    return say.plural(*_SYMBOL_COUNTS[symbol], n)


def tile(say: Speaker, tile: str, tile_set: TileSet) -> str:
    """Say what a tile shows: "2 palms and 1 roc", or "the dream of monkeys"."""
    if kind := tile_set.dream_on.get(tile):
        # Translators: {dream} is such as "dream of monkeys".
        return say("the {dream}", dream=dream(say, kind))
    return symbol_list(say.unnamed, tile_set.symbols_on[tile]) or say("bare land")


def tile_aside(say: Speaker, shown: str, tile_set: TileSet) -> str:
    """Describe a tile after "tile 2,": "with 2 palms and 1 roc", or "the dream of monkeys"."""
    if shown in tile_set.dream_on:
        return tile(say, shown, tile_set)
    if not tile_set.symbols_on[shown]:
        return say("with no symbol")
    return say("with {symbols}", symbols=tile(say, shown, tile_set))


def symbols_on_tiles(say: Speaker, tiles: Sequence[str], tile_set: TileSet) -> str:
    """List all the symbols on some island tiles: "2 lamps and 3 palms"."""
    return symbol_list(say.unnamed, tuple([symbol for tile in tiles for symbol in tile_set.symbols_on[tile]]))


@lru_cache(maxsize=1024)
def symbol_list(say: Speaker, shown: tuple[Symbol, ...]) -> str:
    """List symbols, counted by kind: "2 palms and 1 roc"."""
    return say.all_of([counted(say, symbol, n) for symbol, n in Counter(shown).items()])


def dream(say: Speaker, dream: Dream) -> str:
    """Name a dream, with no article: "dream of monkeys"."""
    return say(_DREAMS[dream])


def dream_rule(say: Speaker, dream: Dream, yours: bool = False) -> str:
    """Say what a dream scores, as a sentence. With `yours`, it speaks of "your island"."""
    match dream:
        case "gem_columns":
            rule = N_("{one}, {two} or {three} points for each column with 1, 2 or 3 different gems.")
            return say(rule, **dict(zip(("one", "two", "three"), scoring.GEMS_IN_COLUMN[1:], strict=True)))
        case "gem_rows":
            rule = N_("{one}, {two} or {three} points for each row with 1, 2 or 3 different gems.")
            return say(rule, **dict(zip(("one", "two", "three"), scoring.GEMS_IN_ROW[1:], strict=True)))
        case "lamps":
            one, two = scoring.LAMP_POINTS[1], scoring.LAMP_POINTS[2]
            return say("{one} points for one face-up lamp, or {two} for two.", one=one, two=two)
        case "snakes":
            one, two = scoring.SNAKE_POINTS[1], scoring.SNAKE_POINTS[2]
            return say("{one} points for exactly one snake, {two} for two, and otherwise nothing.", one=one, two=two)
        case "genies":
            return say("{points} for each tile flipped to its genie side.", points=say.points(scoring.GENIE_POINTS))
        case _:
            wanted, each = scoring.POINTS_EACH[dream]
            points, name = say.points(each), symbol(say, wanted)
            if yours:
                return say("{points} for each {symbol} on your island.", points=points, symbol=name)
            return say("{points} for each {symbol} on the island.", points=points, symbol=name)


def pair_rule(say: Speaker, pairs: Pairs) -> str:
    """Say what a pair is and what it scores, as a sentence."""
    if pairs == "roc_and_egg":
        return say("A roc and an egg make a pair, worth {points}.", points=say.points(scoring.PAIR_POINTS))
    return say("Two rocs or two eggs make a pair, worth {points}.", points=say.points(scoring.PAIR_POINTS))
