"""What a spectator sees happen."""

from skerry.games.islands.tiles import Pile, Row
from skerry.values import Tagged


class RoundStarted(Tagged):
    round: int
    lookout: int


class PileChosen(Tagged):
    seat: int
    pile: Pile


class TileDealt(Tagged):
    slot: int
    tile: str | None = None


class TileHidden(Tagged):
    seat: int
    slot: int


class TileShown(Tagged):
    slot: int
    tile: str


class TileTaken(Tagged):
    seat: int
    slot: int
    tile: str


class TilePlaced(Tagged):
    seat: int
    row: Row
    column: int
    tile: str


class TilesFlipped(Tagged):
    seat: int
    tiles: tuple[str, ...]


class SeatNominated(Tagged):
    seat: int
    nominee: int


class TileDiscarded(Tagged):
    slot: int
    tile: str
