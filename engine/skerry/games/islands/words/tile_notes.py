"""The notes in a tile's labels: the points that it would bring now, and the rules behind them."""

from functools import lru_cache

from skerry.games.islands import island, rounds, scoring
from skerry.games.islands.scoring import Sheet, SheetTile
from skerry.games.islands.state import Options, Pairs, Player, State
from skerry.games.islands.tiles import Dream, Symbol
from skerry.games.islands.words import things
from skerry.values import replace
from skerry.words import N_, Speaker


def for_taking(say: Speaker, view: State, player: Player, tile: str) -> list[str]:
    """Return the sentences for a tile on offer. An island tile is scored in its best column."""
    tile_set = view.options.tile_set
    sheet = _sheet(player, view.options)
    if dream := tile_set.dream_on.get(tile):
        points = scoring.dream_points(dream, sheet, scoring.face_up(sheet))
        return [things.dream_rule(say, dream, yours=True), *_gain_sentence(say, points, False)]
    symbols = tile_set.symbols_on[tile]
    dreams = _dreams_affected(sheet, symbols)
    flips = island.lamps_to_flip(player.island, tile, tile_set)
    columns = island.free_columns(player.island, rounds.row_in_play(view)) if "gem_columns" in dreams else [0]
    rules = _rules(say, frozenset(symbols), view.options.pairs, dreams, bool(flips))
    return [*_effect_of_laying(say, view, sheet, tile, flips, columns), *rules]


def for_placing(say: Speaker, view: State, player: Player, tile: str, column: int) -> list[str]:
    """Return the sentences for placing a tile, if the column affects the score or the tile is a third lamp."""
    tile_set = view.options.tile_set
    sheet, flips = _sheet(player, view.options), island.lamps_to_flip(player.island, tile, tile_set)
    if flips or "gem_columns" in _dreams_affected(sheet, tile_set.symbols_on[tile]):
        return _effect_of_laying(say, view, sheet, tile, flips, [column])
    return []


@lru_cache(maxsize=256)
def _sheet(player: Player, options: Options) -> Sheet:
    return scoring.sheet_of(player, options.tile_set)


def _dreams_affected(sheet: Sheet, symbols: tuple[Symbol, ...]) -> tuple[Dream, ...]:
    """Return the dreams on a sheet to which any of these symbols matter."""
    return tuple([dream for dream in sheet.dreams if any(symbol in symbols for symbol in scoring.DREAM_SYMBOLS[dream])])


def _effect_of_laying(
    say: Speaker, view: State, sheet: Sheet, tile: str, flips: tuple[str, ...], columns: list[int]
) -> list[str]:
    """Say what a tile would flip, and what it would score in the best of the columns."""
    tile_set, pairs, row = view.options.tile_set, view.options.pairs, rounds.row_in_play(view)
    symbols = tile_set.symbols_on[tile]
    tiles, changing, sentences = sheet.island, symbols, []
    if flips:
        tiles = [replace(laid, flipped=True) if "lamp" in laid.symbols else laid for laid in tiles]
        lost = tuple([symbol for flipped in flips for symbol in tile_set.symbols_on[flipped]])
        warning = N_("This third lamp flips your other two lamp tiles to their genie side: you lose {symbols}.")
        changing, sentences = symbols + lost, [say(warning, symbols=things.symbol_list(say, lost))]
    dreams = _dreams_affected(sheet, changing)
    after = max([_points(Sheet([*tiles, SheetTile(row, column, symbols)]), dreams, pairs) for column in columns])
    return [*sentences, *_gain_sentence(say, after - _points(sheet, dreams, pairs), "bandit" in changing)]


def _points(sheet: Sheet, dreams: tuple[Dream, ...], pairs: Pairs) -> int:
    """Score palms, pairs and these dreams. Bandits are left out, as their cost depends on the other players."""
    symbols = scoring.face_up(sheet)
    points = symbols.count("palm") + scoring.pair_points(symbols.count("roc"), symbols.count("egg"), pairs)
    return points + sum([scoring.dream_points(dream, sheet, symbols) for dream in dreams])


@lru_cache(maxsize=512)
def _gain_sentence(say: Speaker, gain: int, bandits: bool) -> tuple[str, ...]:
    """Say how the score would change, or nothing if it would not."""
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
    """Explain the rules that apply to these symbols, including those of the player's `dreams`."""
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
