"""What the things of 1001 Islands are called, in texts and on pictures. All is lower-case, to go in a sentence."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from skerry.games.islands import scoring
from skerry.games.islands.state import Pairs
from skerry.games.islands.tiles import Dream, Pile, Row, Symbol, TileSet
from skerry.words import N_, Speaker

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
    """One word for a pile: "top"."""
    return say(_PILES[pile])


def pile(say: Speaker, pile: Pile) -> str:
    """A pile in a sentence: "the top pile"."""
    return say(_PILE_NAMES[pile])


def row(say: Speaker, row: Row) -> str:
    """A row in a sentence: "the top row"."""
    return say(_ROWS[row])


def symbol(say: Speaker, symbol: Symbol) -> str:
    """A symbol with no article: "palm"."""
    return say(_SYMBOLS[symbol])


def counted(say: Speaker, symbol: Symbol, n: int) -> str:
    """Some of one symbol: "2 palms"."""
    match symbol:
        case "palm":
            return say.plural("{n} palm", "{n} palms", n)
        case "roc":
            return say.plural("{n} roc", "{n} rocs", n)
        case "egg":
            return say.plural("{n} egg", "{n} eggs", n)
        case "monkey":
            return say.plural("{n} monkey", "{n} monkeys", n)
        case "fennec":
            return say.plural("{n} fennec", "{n} fennecs", n)
        case "dromedary":
            return say.plural("{n} dromedary", "{n} dromedaries", n)
        case "elephant":
            return say.plural("{n} elephant", "{n} elephants", n)
        case "snake":
            return say.plural("{n} snake", "{n} snakes", n)
        case "bandit":
            return say.plural("{n} bandit", "{n} bandits", n)
        case "lamp":
            return say.plural("{n} lamp", "{n} lamps", n)
        case "ruby":
            return say.plural("{n} ruby", "{n} rubies", n)
        case "emerald":
            return say.plural("{n} emerald", "{n} emeralds", n)
        case "sapphire":
            return say.plural("{n} sapphire", "{n} sapphires", n)


def tile(say: Speaker, tile: str, tile_set: TileSet) -> str:
    """What a tile shows: "2 palms and 1 roc", or "the dream of monkeys"."""
    if kind := tile_set.dream_on.get(tile):
        # Translators: {dream} is such as "dream of monkeys".
        return say("the {dream}", dream=dream(say, kind))
    return listed(say.unnamed, tile_set.symbols_on[tile]) or say("bare land")


def face(say: Speaker, shown: str, tile_set: TileSet) -> str:
    """What follows "tile 2,": "with 2 palms and 1 roc", or "the dream of monkeys"."""
    if shown in tile_set.dream_on:
        return tile(say, shown, tile_set)
    if not tile_set.symbols_on[shown]:
        return say("with no symbol")
    return say("with {symbols}", symbols=tile(say, shown, tile_set))


def showing(say: Speaker, tiles: Sequence[str], tile_set: TileSet) -> str:
    """All the symbols on some island tiles: "2 lamps and 3 palms"."""
    return listed(say.unnamed, tuple([symbol for tile in tiles for symbol in tile_set.symbols_on[tile]]))


@lru_cache(maxsize=1024)
def listed(say: Speaker, shown: tuple[Symbol, ...]) -> str:
    """Some symbols, counted by kind: "2 palms and 1 roc"."""
    return say.all_of([counted(say, symbol, n) for symbol, n in Counter(shown).items()])


def dream(say: Speaker, dream: Dream) -> str:
    """A dream with no article: "dream of monkeys"."""
    return say(_DREAMS[dream])


def dream_rule(say: Speaker, dream: Dream, yours: bool = False) -> str:
    """What a dream scores, as a sentence: about any island, or to the player who would have the dream."""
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
            rule = (
                N_("{points} for each {symbol} on your island.")
                if yours
                else N_("{points} for each {symbol} on the island.")
            )
            return say(rule, points=say.points(each), symbol=symbol(say, wanted))


def pair_rule(say: Speaker, pairs: Pairs) -> str:
    """What a pair is and what it scores, as a sentence."""
    if pairs == "roc_and_egg":
        return say("A roc and an egg make a pair, worth {points}.", points=say.points(scoring.PAIR_POINTS))
    return say("Two rocs or two eggs make a pair, worth {points}.", points=say.points(scoring.PAIR_POINTS))
