"""What a spectator sees happen."""

from typing import Literal

from skerry.games.entdecker.actions import PathSpace
from skerry.games.entdecker.board import Cell, UnitKind
from skerry.games.entdecker.state import Source
from skerry.games.entdecker.tiles import Event, Pattern, Side
from skerry.values import Tagged, Value

GoldReason = Literal["income", "fee", "toll", "tiles", "unit", "gold_mine", "pirates"]
EndReason = Literal["stopped", "landed", "misfit", "storm"]
Origin = Literal["open", "discards", "hidden", "spare"]


class TurnStarted(Tagged):
    seat: int


class IncomeRolled(Tagged):
    seat: int
    gold: int


class WheelRolled(Tagged):
    seat: int


class IncomeChosen(Tagged):
    seat: int
    gold: int


class GoldMoved(Tagged):
    gold: int
    reason: GoldReason
    from_seat: int | None = None
    to_seat: int | None = None


class TurnPassed(Tagged):
    seat: int


class VoyageStarted(Tagged):
    seat: int
    x: int
    y: int


class TilesBought(Tagged):
    seat: int
    source: Source
    count: int


class TileDrawn(Tagged):
    seat: int
    stack: int
    marked: bool


class TileRevealed(Tagged):
    seat: int
    pattern: Pattern
    event: Event | None = None


class TilePicked(Tagged):
    seat: int
    pattern: Pattern


class TileFetched(Tagged):
    origin: Origin
    pattern: Pattern
    event: Event | None = None


class TileDiscarded(Tagged):
    pattern: Pattern
    event: Event | None = None


class StacksDealt(Tagged):
    origin: Origin
    heights: tuple[int, ...]


class StackUncovered(Tagged):
    stack: int
    marked: bool


class TilePlaced(Tagged):
    seat: int
    x: int
    y: int
    edges: str


class EventTriggered(Tagged):
    seat: int
    event: Event


class NativesDeclined(Tagged):
    seat: int


class ScoutRecalled(Tagged):
    seat: int
    from_tile: Cell | None = None
    from_path: PathSpace | None = None


class UnitLanded(Tagged):
    seat: int
    unit: UnitKind
    x: int
    y: int
    side: Side


class VoyageEnded(Tagged):
    seat: int
    reason: EndReason


class CellFilled(Tagged):
    x: int
    y: int
    edges: str


class Award(Value):
    seat: int
    points: int


class IslandScored(Tagged):
    x: int
    y: int
    side: Side
    value: int
    cells: tuple[Cell, ...]
    awards: tuple[Award, ...]


class UnitLifted(Tagged):
    seat: int
    unit: UnitKind
    x: int
    y: int


class ScoutSent(Tagged):
    seat: int
    path: int
    space: int


class HutStocked(Tagged):
    path: int


class HutSeen(Tagged):
    seat: int
    path: int


class HutOpened(Tagged):
    path: int
    value: int
    seat: int | None = None
