"""The fields that recur in 1001 Islands."""

from typing import get_args

from skerry.games import ISLANDS
from skerry.games.islands.island import COLUMNS
from skerry.games.islands.state import ROUNDS
from skerry.games.islands.tiles import PILES, ROWS, Dream, Symbol
from skerry_schemas.common import Seats
from skerry_schemas.fields import ListOf, Name, Text, Whole

SEATS = ISLANDS.rules.seats
CELLS = len(ROWS) * len(COLUMNS)

seat = Seats(SEATS[-1])


def tile(about: str = "A tile's id.") -> Text:
    return Text(about, longest=40)


def slot() -> Whole:
    return Whole("A slot keeps its number all round.", high=SEATS[-1] - 1)


def pile(about: str = "") -> Name:
    return Name(PILES, about)


def row() -> Name:
    return Name(ROWS)


def column() -> Whole:
    return Whole("Column 0 touches the character board.", high=COLUMNS[-1])


def round_number() -> Whole:
    return Whole("The round, from 1.", 1, ROUNDS)


def symbols() -> ListOf:
    return ListOf(Name(get_args(Symbol)), "What an island tile shows, with repeats.", most=12)


def dream(about: str = "") -> Name:
    return Name(get_args(Dream), about)
