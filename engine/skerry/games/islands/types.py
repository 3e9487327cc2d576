"""The game's constants, and the field types that several modules share."""

from typing import Annotated, Final, Literal

from msgspec import Meta

GameId = Literal["1001-islands"]
ID: Final = "1001-islands"
FORMAT = 1

SEATS = range(2, 6)
ROUNDS = 16
ROUNDS_PER_PILE = 4
COLUMNS = range(4)
CELLS = 3 * len(COLUMNS)

Seat = Annotated[int, Meta(ge=0, le=SEATS[-1] - 1)]
Seats = Annotated[tuple[Seat, ...], Meta(max_length=SEATS[-1])]
Round = Annotated[int, Meta(ge=1, le=ROUNDS, description="The round, from 1.")]
SlotNumber = Annotated[int, Meta(ge=0, le=SEATS[-1] - 1, description="A slot keeps its number all round.")]
Column = Annotated[int, Meta(ge=0, le=COLUMNS[-1], description="Column 0 touches the character board.")]
TileId = Annotated[str, Meta(min_length=1, max_length=40, description="A tile's id.")]
