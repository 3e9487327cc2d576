"""The game's constants, and the field types that several modules share."""

from typing import TYPE_CHECKING, Annotated, Final, Literal

from msgspec import Meta

from skerry.types import doc
from skerry.values import Value

GameId = Literal["entdecker"]
ID: Final = "entdecker"
FORMAT = 1

UnitKind = Literal["scout", "fort", "settlement"]
Source = Literal["hidden", "open"]

SEATS = range(2, 5)
WIDTH, HEIGHT = 12, 8
CELLS = WIDTH * HEIGHT
STACKS = 6
PATHS, SPACES = 7, 9
BAG = {5: 3, 10: 3, 15: 3}  # how many tokens there are of each value
FORTS, SETTLEMENTS = 2, 1  # of each player

FEES = (2, 1, 0, 1)  # of the rim to the north, east, south and west
TOLL = 2
TILE_PRICES: dict[Source, int] = {"hidden": 1, "open": 4}
UNIT_PRICES: dict[UnitKind, int] = {"scout": 1, "fort": 3, "settlement": 6}
INCOMES = range(2, 7)
MAX_BOUGHT = CELLS

Seat = Annotated[int, Meta(ge=0, le=SEATS[-1] - 1)]
Seats = Annotated[tuple[Seat, ...], Meta(max_length=SEATS[-1])]
X = Annotated[int, Meta(ge=0, le=WIDTH - 1, description="West to east.")]
Y = Annotated[int, Meta(ge=0, le=HEIGHT - 1, description="North to south.")]
ShipX = Annotated[int, Meta(ge=-1, le=WIDTH, description=f"West to east. The rim is at -1 and {WIDTH}.")]
ShipY = Annotated[int, Meta(ge=-1, le=HEIGHT, description=f"North to south. The rim is at -1 and {HEIGHT}.")]
StackNumber = Annotated[int, Meta(ge=0, le=STACKS - 1, description="A hidden stack.")]
PathNumber = Annotated[int, Meta(ge=0, le=PATHS - 1, description="A jungle path.")]
Space = Annotated[int, Meta(ge=0, le=SPACES - 1, description="Space 0 is nearest the hut.")]
Marked = Annotated[bool, doc('Whether the back shows a "?", which means an event.')]
Bonus = Annotated[Literal[5, 10], doc("What a waterfall adds to its island.")]
Income = Annotated[
    int, Meta(ge=INCOMES[0], le=INCOMES[-1]), doc("The player gets this, and every other player one more.")
]
TileSource = Annotated[Source, doc("Hidden tiles cost {hidden} gold each, and open ones {open}.".format(**TILE_PRICES))]
if TYPE_CHECKING:
    Token = int
else:
    Token = Annotated[Literal[tuple(BAG)], doc("A produce token's points.")]


class Cell(Value):
    """A cell of the board."""

    x: X
    y: Y


class PathSpace(Value):
    """A space of a jungle path."""

    path: PathNumber
    space: Space
