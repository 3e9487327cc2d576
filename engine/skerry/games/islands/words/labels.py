"""Each action in words, with a note of what it would bring."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from skerry.games.islands import island, rounds
from skerry.games.islands.actions import Action, ChoosePile, Deal, Hide, Nominate, Place, Take
from skerry.games.islands.scoring import POINTS_EACH
from skerry.games.islands.state import Pairs, State
from skerry.games.islands.tiles import GEMS, PILES, Dream, Pile, Symbol
from skerry.games.islands.types import ROUNDS, ROUNDS_PER_PILE
from skerry.games.islands.words import things
from skerry.words import Label, Speaker
from skerry.words.speaker import capital

_WANTED: dict[Dream, frozenset[Symbol]] = {
    **{dream: frozenset([symbol]) for dream, (symbol, _) in POINTS_EACH.items()},
    "gem_columns": GEMS,
    "gem_rows": GEMS,
    "lamps": frozenset(["lamp"]),
    "genies": frozenset(["lamp"]),
    "snakes": frozenset(["snake"]),
}
"""The symbols that bear on each dream."""


def labels(say: Speaker, view: State, actions: Sequence[Action]) -> list[Label]:
    return [_label(say, view, action) for action in actions]


def _label(say: Speaker, view: State, action: Action) -> Label:
    match action:
        case Take(slot):
            return _take(say, view, slot)
        case Place(column):
            return _place(say, view, column)
        case Nominate(seat):
            return _nominate(say, view, seat)
        case ChoosePile(pile):
            chosen = rounds.holdings(view.players[0])[PILES.index(pile)]
            return _choose_pile(say.unnamed, pile, ROUNDS_PER_PILE - chosen)
        case Hide(slot):
            return _hide(say, view, slot)
        case _:
            assert isinstance(action, Deal)
            return _deal(say, view, action.tile)


@lru_cache(maxsize=256)
def _choose_pile(say: Speaker, pile: Pile, left: int) -> Label:
    if pile == "dream":
        gives = say("Everyone gets a dream, which scores for what is on their island.")
    else:
        gives = say("Everyone gets a tile for {row} of their island.", row=things.row(say, pile))
    lasts = say.plural("This pile has {n} round left.", "This pile has {n} rounds left.", left)
    text = say("Choose {pile}", pile=things.pile(say, pile))
    return Label(text, f"pile {pile}", f"{gives} {lasts}", caption=capital(things.pile_caption(say, pile)))


def _deal(say: Speaker, view: State, tile: str) -> Label:
    """A tile goes by its place in its pile, since its id may be any text, and two tiles may show the same."""
    tile_set = view.options.tile_set
    number = tile_set.piles[tile_set.pile_of[tile]].index(tile) + 1
    text = say("Deal no. {number} of the pile, {face}", number=number, face=things.face(say, tile, tile_set))
    return Label(text, f"deal {number}")


def _known(view: State, number: int) -> str | None:
    """The tile in a slot, if it lies face up or this seat has seen it."""
    for slot in view.slots + (view.view.slots if view.view else ()):
        if slot.slot == number and slot.tile:
            return slot.tile
    return None


def _hide(say: Speaker, view: State, slot: int) -> Label:
    tile = _known(view, slot)
    assert tile and view.lookout is not None
    text = say("Hide tile {number}, {face}", number=slot + 1, face=things.face(say, tile, view.options.tile_set))
    return Label(text, f"hide {slot + 1}", _worth(say, view, view.lookout, tile), caption=str(slot + 1))


def _take(say: Speaker, view: State, slot: int) -> Label:
    assert view.turn is not None and view.lookout is not None
    note: str | None
    if tile := _known(view, slot):
        text = say("Take tile {number}, {face}", number=slot + 1, face=things.face(say, tile, view.options.tile_set))
        note = _worth(say, view, view.turn, tile)
    else:
        text = say("Take tile {number}, which lies face down", number=slot + 1)
        note = say("Only {name} has seen it. You must keep it, whatever it shows.", name=say.name(view.lookout))
    return Label(text, f"take {slot + 1}", note, caption=str(slot + 1))


def _worth(say: Speaker, view: State, seat: int, tile: str) -> str | None:
    """What a tile would mean for a player."""
    tile_set, player = view.options.tile_set, view.players[seat]
    if dream := tile_set.dream_on.get(tile):
        return things.dream_rule(say, dream, yours=True)
    symbols = tile_set.symbols_on[tile]
    held = dict.fromkeys([tile_set.dream_on[held] for held in player.dreams])
    dreams = tuple([dream for dream in held if not _WANTED[dream].isdisjoint(symbols)])
    flips = _flips(say, view, seat, tile)
    rules = _rules(say.unnamed, frozenset(symbols), view.options.pairs, dreams, bool(flips))
    return " ".join(filter(None, [flips, rules])) or None


@lru_cache(maxsize=2048)
def _rules(say: Speaker, symbols: frozenset[Symbol], pairs: Pairs, dreams: tuple[Dream, ...], flips: bool) -> str:
    """The rules that some symbols bring into play, for a player whose `dreams` they bear on."""

    def sentences() -> Iterator[str]:
        if "palm" in symbols:
            yield say("A palm scores 1 point.")
        if symbols & {"roc", "egg"}:
            yield things.pair_rule(say, pairs)
        if "bandit" in symbols:
            yield say("Whoever has the most bandits loses 1 point for each.")
        if "lamp" in symbols and not flips:
            yield say("A third lamp flips the two lamp tiles before it, and nothing on them counts any more.")
        for dream in dreams:
            rule = things.dream_rule(say, dream, yours=True)
            yield say("Your {dream}: {rule}", dream=things.dream(say, dream), rule=rule)

    useless = say("It scores only with a dream that asks for what it shows.") if symbols else ""
    return " ".join(sentences()) or ("" if flips else useless)


def _flips(say: Speaker, view: State, seat: int, tile: str) -> str | None:
    """The warning for a third lamp."""
    tile_set = view.options.tile_set
    if not (flipped := island.lamps_to_flip(view.players[seat].island, tile, tile_set)):
        return None
    lost = things.showing(say, flipped, tile_set)
    return say("This third lamp flips your other two lamp tiles to their genie side: you lose {symbols}.", symbols=lost)


def _place(say: Speaker, view: State, column: int) -> Label:
    assert view.turn is not None and view.hand
    row = things.row(say, rounds.row_in_play(view))
    text = say("Place the tile in column {number} of {row}", number=column + 1, row=row)
    return Label(text, f"place {column + 1}", _flips(say, view, view.turn, view.hand), caption=str(column + 1))


def _nominate(say: Speaker, view: State, seat: int) -> Label:
    others = [other for other in rounds.unserved(view) if other != seat]
    if len(others) > 1:
        note = say("Whoever takes last is the next lookout.") if view.round < ROUNDS else None
    elif view.round < ROUNDS:
        note = say("{name} then gets the last tile, and is the next lookout.", name=say.name(others[0]))
    else:
        note = say("{name} then gets the last tile.", name=say.name(others[0]))
    return Label(say("Let {name} take next", name=say.name(seat)), f"next {seat + 1}", note)
