"""Each event as a line of a log."""

from collections.abc import Iterator

from skerry.games.islands import events as seen
from skerry.games.islands.state import State
from skerry.games.islands.types import ROUNDS
from skerry.games.islands.words import things
from skerry.values import Tagged
from skerry.words import Speaker


def text(say: Speaker, view: State, event: Tagged, later: Iterator[Tagged]) -> str | None:
    """A tile that is dealt face down has no line."""
    tile_set = view.options.tile_set
    match event:
        case seen.TileDealt(slot, str(tile)):
            return say("Tile {number} is dealt: {shows}.", number=slot + 1, shows=things.tile(say, tile, tile_set))
        case seen.TileTaken(seat, _, tile) if tile in tile_set.dream_on:
            return say("{name} takes {dream}.", name=say.name(seat), dream=things.tile(say, tile, tile_set))
        case seen.TileTaken(seat, slot, tile):
            face = things.face(say, tile, tile_set)
            return say("{name} takes tile {number}, {face}.", name=say.name(seat), number=slot + 1, face=face)
        case seen.TilePlaced(seat, row, column):
            where = things.row(say, row)
            return say(
                "{name} places it in column {number} of {row}.", name=say.name(seat), number=column + 1, row=where
            )
        case seen.SeatNominated(seat, nominee):
            return say("{name} lets {other} take next.", name=say.name(seat), other=say.name(nominee))
        case seen.RoundStarted(number, lookout):
            return say(
                "Round {number} of {rounds}: {name} is the lookout",
                number=number,
                rounds=ROUNDS,
                name=say.name(lookout),
            )
        case seen.PileChosen(seat, pile):
            return say("{name} chooses {pile}.", name=say.name(seat), pile=things.pile(say, pile))
        case seen.TileHidden(seat, slot):
            return say("{name} leaves tile {number} face down.", name=say.name(seat), number=slot + 1)
        case seen.TileShown(slot, tile):
            return say("Tile {number} is turned up: {shows}.", number=slot + 1, shows=things.tile(say, tile, tile_set))
        case seen.TileDiscarded(slot, tile):
            return say("Tile {number}, {face}, is discarded.", number=slot + 1, face=things.face(say, tile, tile_set))
        case seen.TilesFlipped(seat, tiles):
            return say(
                "That is a third lamp: {name} flips the other two lamp tiles to their genie side, and loses {symbols}.",
                name=say.name(seat),
                symbols=things.showing(say, tiles, tile_set),
            )
    return None
