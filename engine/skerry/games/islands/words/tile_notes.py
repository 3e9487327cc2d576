"""What a tile would mean for a player: the points that it would bring now, and the rules behind them."""

from functools import lru_cache

from skerry.games.islands import island, rounds, scoring
from skerry.games.islands.scoring import Sheet, SheetTile
from skerry.games.islands.state import Options, Pairs, Player, State
from skerry.games.islands.tiles import GEMS, Dream, Symbol
from skerry.games.islands.words import things
from skerry.values import replace
from skerry.words import N_, Speaker

_WANTED: dict[Dream, frozenset[Symbol]] = {
    **{dream: frozenset([symbol]) for dream, (symbol, _) in scoring.POINTS_EACH.items()},
    "gem_columns": GEMS,
    "gem_rows": GEMS,
    "lamps": frozenset(["lamp"]),
    "genies": frozenset(["lamp"]),
    "snakes": frozenset(["snake"]),
}
"""The symbols that bear on each dream."""


def taking(say: Speaker, view: State, player: Player, tile: str) -> list[str]:
    """The sentences for a tile on offer. An island tile is counted in the column where it would score most."""
    tile_set = view.options.tile_set
    sheet = _sheet(player, view.options)
    if dream := tile_set.dream_on.get(tile):
        points = scoring.dream_points(dream, sheet, scoring.face_up(sheet))
        return [things.dream_rule(say, dream, yours=True), *_gain(say, points, False)]
    symbols = tile_set.symbols_on[tile]
    dreams = _bearing(sheet, symbols)
    flips = island.lamps_to_flip(player.island, tile, tile_set)
    columns = island.free_columns(player.island, rounds.row_in_play(view)) if "gem_columns" in dreams else [0]
    rules = _rules(say, frozenset(symbols), view.options.pairs, dreams, bool(flips))
    return [*_laying(say, view, sheet, tile, flips, columns), *rules]


def placing(say: Speaker, view: State, player: Player, tile: str, column: int) -> list[str]:
    """The sentences for a column, if it matters to the score or the tile is a third lamp."""
    tile_set = view.options.tile_set
    sheet, flips = _sheet(player, view.options), island.lamps_to_flip(player.island, tile, tile_set)
    if flips or "gem_columns" in _bearing(sheet, tile_set.symbols_on[tile]):
        return _laying(say, view, sheet, tile, flips, [column])
    return []


@lru_cache(maxsize=256)
def _sheet(player: Player, options: Options) -> Sheet:
    return scoring.sheet_of(player, options.tile_set)


def _bearing(sheet: Sheet, symbols: tuple[Symbol, ...]) -> tuple[Dream, ...]:
    """The held dreams that some symbols bear on."""
    return tuple([dream for dream in sheet.dreams if not _WANTED[dream].isdisjoint(symbols)])


def _laying(
    say: Speaker, view: State, sheet: Sheet, tile: str, flips: tuple[str, ...], columns: list[int]
) -> list[str]:
    """What a tile flips, and what it brings in the best of some columns."""
    tile_set, pairs, row = view.options.tile_set, view.options.pairs, rounds.row_in_play(view)
    symbols = tile_set.symbols_on[tile]
    kept, changing, sentences = sheet.island, symbols, []
    if flips:
        kept = [replace(laid, flipped=True) if "lamp" in laid.symbols else laid for laid in kept]
        lost = tuple([symbol for flipped in flips for symbol in tile_set.symbols_on[flipped]])
        warning = N_("This third lamp flips your other two lamp tiles to their genie side: you lose {symbols}.")
        changing, sentences = symbols + lost, [say(warning, symbols=things.listed(say, lost))]
    dreams = _bearing(sheet, changing)
    after = max([_points(Sheet([*kept, SheetTile(row, column, symbols)]), dreams, pairs) for column in columns])
    return [*sentences, *_gain(say, after - _points(sheet, dreams, pairs), "bandit" in changing)]


def _points(sheet: Sheet, dreams: tuple[Dream, ...], pairs: Pairs) -> int:
    """What palms, pairs and these dreams score. Bandits are left out, as their cost depends on the other players."""
    symbols = scoring.face_up(sheet)
    points = symbols.count("palm") + scoring.pair_points(symbols.count("roc"), symbols.count("egg"), pairs)
    return points + sum([scoring.dream_points(dream, sheet, symbols) for dream in dreams])


@lru_cache(maxsize=512)
def _gain(say: Speaker, gain: int, bandits: bool) -> tuple[str, ...]:
    """A sentence, or none if the score would stay as it is."""
    if not gain:
        return ()
    if bandits and gain > 0:
        message = N_("Bandits aside, it would add {points} to your score.")
    elif bandits:
        message = N_("Bandits aside, it would take {points} off your score.")
    elif gain > 0:
        message = N_("It would add {points} to your score.")
    else:
        message = N_("It would take {points} off your score.")
    return (say(message, points=say.points(abs(gain))),)


@lru_cache(maxsize=2048)
def _rules(
    say: Speaker, symbols: frozenset[Symbol], pairs: Pairs, dreams: tuple[Dream, ...], flips: bool
) -> tuple[str, ...]:
    """The rules that some symbols bring into play, for a player whose `dreams` they bear on."""
    rules = []
    if "palm" in symbols:
        rules.append(say("A palm scores 1 point."))
    if symbols & {"roc", "egg"}:
        rules.append(things.pair_rule(say, pairs))
    if "bandit" in symbols:
        rules.append(say("Whoever has the most bandits loses 1 point for each."))
    if "lamp" in symbols and not flips:
        rules.append(say("A third face-up lamp flips the other two lamp tiles, and nothing on them counts any more."))
    for dream in dict.fromkeys(dreams):
        rule = things.dream_rule(say, dream, yours=True)
        rules.append(say("Your {dream}: {rule}", dream=things.dream(say, dream), rule=rule))
    if symbols and not rules and not flips:
        rules.append(say("It scores only with a dream that asks for what it shows."))
    return tuple(rules)
