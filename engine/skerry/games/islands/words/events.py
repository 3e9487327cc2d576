"""Each event as a line of a log."""

from collections.abc import Iterator

from skerry.games.islands import events as ev
from skerry.games.islands.state import State
from skerry.games.islands.types import ROUNDS
from skerry.games.islands.words import things
from skerry.values import Tagged
from skerry.words import Speaker


def text(say: Speaker, view: State, event: Tagged, later: Iterator[Tagged]) -> str | None:
    """Return an event's line. A tile that is dealt face down has none."""
    tile_set = view.options.tile_set
    match event:
        case ev.TileDealt(slot, str(tile)):
            return say("Tile {number} is dealt: {shows}.", number=slot + 1, shows=things.tile(say, tile, tile_set))
        case ev.TileTaken(seat, _, tile) if tile in tile_set.dream_on:
            return say("{name} takes {dream}.", name=say.name(seat), dream=things.tile(say, tile, tile_set))
        case ev.TileTaken(seat, slot, tile):
            face = things.tile_aside(say, tile, tile_set)
            return say("{name} takes tile {number}, {face}.", name=say.name(seat), number=slot + 1, face=face)
        case ev.TilePlaced(seat, row, column):
            where = things.row(say, row)
            return say(
                "{name} places it in column {number} of {row}.", name=say.name(seat), number=column + 1, row=where
            )
        case ev.SeatNominated(seat, nominee):
            return say("{name} lets {other} take next.", name=say.name(seat), other=say.name(nominee))
        case ev.RoundStarted(number, lookout):
            return say(
                "Round {number} of {rounds}: {name} is the lookout",
                number=number,
                rounds=ROUNDS,
                name=say.name(lookout),
            )
        case ev.PileChosen(seat, pile):
            return say("{name} chooses {pile}.", name=say.name(seat), pile=things.pile(say, pile))
        case ev.TileHidden(seat, slot):
            return say("{name} leaves tile {number} face down.", name=say.name(seat), number=slot + 1)
        case ev.TileShown(slot, tile):
            return say("Tile {number} is turned up: {shows}.", number=slot + 1, shows=things.tile(say, tile, tile_set))
        case ev.TileDiscarded(slot, tile):
            face = things.tile_aside(say, tile, tile_set)
            return say("Tile {number}, {face}, is discarded.", number=slot + 1, face=face)
        case ev.TilesFlipped(seat, tiles):
            return say(
                "That is a third lamp: {name} flips the other two lamp tiles to their genie side, and loses {symbols}.",
                name=say.name(seat),
                symbols=things.symbols_on_tiles(say, tiles, tile_set),
            )
    return None
