"""What a seat, or chance, can do."""

from skerry.games.entdecker.board import Cell, UnitKind
from skerry.games.entdecker.state import Source
from skerry.games.entdecker.tiles import Event, Pattern, Side
from skerry.state import FirstSeat
from skerry.values import Tagged, Value


class PathSpace(Value):
    path: int
    space: int


class Reveal(Tagged):
    pattern: Pattern
    event: Event | None = None


class StockHut(Tagged):
    value: int


class Uncover(Tagged):
    stack: int
    marked: bool


class Roll(Tagged):
    gold: int


class RollWheel(Tagged):
    pass


class ChooseIncome(Tagged):
    gold: int


class Start(Tagged):
    x: int
    y: int
    fee: int | None = None
    tolls: tuple[int, ...] | None = None


class Pass(Tagged):
    pass


class Buy(Tagged):
    source: Source
    count: int


class Draw(Tagged):
    stack: int


class Pick(Tagged):
    pattern: Pattern


class Place(Tagged):
    x: int
    y: int
    edges: str


class EndTurn(Tagged):
    pass


class Land(Tagged):
    unit: UnitKind
    side: Side | None = None
    from_tile: Cell | None = None
    from_path: PathSpace | None = None


class SendScout(Tagged):
    path: int
    from_tile: Cell | None = None
    from_path: PathSpace | None = None


class Decline(Tagged):
    pass


class ScoreIsland(Tagged):
    x: int
    y: int
    side: Side


Outcome = FirstSeat | Reveal | StockHut | Uncover | Roll | RollWheel
Action = (
    Outcome
    | ChooseIncome
    | Start
    | Pass
    | Buy
    | Draw
    | Pick
    | Place
    | EndTurn
    | Land
    | SendScout
    | Decline
    | ScoreIsland
)
