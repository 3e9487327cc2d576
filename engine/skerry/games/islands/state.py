"""The state of a game of 1001 Islands."""

from functools import cached_property
from typing import Literal

from skerry.games.islands.tiles import DEFAULT_TILE_SET, Pile, Row, Tile, TileSet
from skerry.state import FORMAT, BasePlayer, BaseSecrets, BaseView, Chance
from skerry.values import Value, written

ROUNDS = 16

Pairs = Literal["same_kind", "roc_and_egg"]
Phase = Literal["first_seat", "choose_pile", "deal", "hide", "take", "place", "nominate", "over"]


class Options(Value, dict=True):
    pairs: Pairs = written("same_kind")
    tiles: tuple[Tile, ...] | None = None

    @cached_property
    def tile_set(self) -> TileSet:
        return DEFAULT_TILE_SET if self.tiles is None else TileSet(self.tiles)


class Slot(Value):
    """A dealt tile that nobody has taken. Face down, it has no `tile`."""

    slot: int
    tile: str | None = None


class LaidTile(Value):
    row: Row
    column: int
    tile: str
    flipped: bool


Island = tuple[LaidTile, ...]


class Player(BasePlayer):
    island: Island = written(())
    dreams: tuple[str, ...] = written(())


class Secrets(BaseSecrets, kw_only=True):
    slots: tuple[Slot, ...] = written(())


class View(BaseView, kw_only=True):
    slots: tuple[Slot, ...] = written(())


class State(Value, kw_only=True, tag_field="game", tag="1001-islands"):
    """`turn` is the seat that takes, places or nominates, and `hand` the tile that it is to place."""

    format: int = written(FORMAT)
    ply: int = written(0)
    chance: Chance
    options: Options = written(Options())
    round: int
    phase: Phase
    lookout: int | None = None
    turn: int | None = None
    pile: Pile | None = None
    hand: str | None = None
    slots: tuple[Slot, ...] = written(())
    discards: tuple[str, ...] = written(())
    players: tuple[Player, ...]
    secrets: Secrets = written(Secrets())
    view: View | None = None
