"""`score-sheet`: the score pad for a real table, whatever its tiles."""

from skerry.games.islands.scoring import Sheet, score_table
from skerry.games.islands.state import Options, Pairs
from skerry.games.islands.tiles import ROUNDS_PER_PILE
from skerry.values import Value
from skerry_schemas.common import Scores
from skerry_schemas.contract import Operation
from skerry_schemas.fields import Block, Flag, ListOf, Shape, optional
from skerry_schemas.games.islands import options, words
from skerry_schemas.reading import Reader


class IslandsSheetTile(Shape):
    """A tile on a real table."""

    row = words.row()
    column = words.column()
    symbols = optional(words.symbols())
    flipped = optional(Flag("True if it lies on its genie side."))


class IslandsSheet(Shape):
    """What lies in front of one player at a real table."""

    island = optional(ListOf(Block(IslandsSheetTile), most=words.CELLS))
    dreams = optional(ListOf(words.dream(), "The kind of each dream held.", most=ROUNDS_PER_PILE))


class IslandsScoreSheetRequest(Shape):
    """A real table to score."""

    players = ListOf(Block(IslandsSheet), "By seat.", least=1, most=words.SEATS[-1])
    pairs = optional(options.pairs())


class Table(Value):
    players: tuple[Sheet, ...]
    pairs: Pairs = Options().pairs


OPERATION = Operation(
    "score-sheet",
    "Score a real table",
    "Type in what lies on the table, whatever the tile set, and get the score pad's lines and the winners.",
    Reader(IslandsScoreSheetRequest, Table),
    Scores,
    lambda table: score_table(table.players, table.pairs),
    {
        "players": [
            {"island": [{"row": "top", "column": 0, "symbols": ["palm", "roc", "roc"]}], "dreams": ["rocs"]},
            {"island": [{"row": "middle", "column": 0, "symbols": ["lamp", "bandit"]}], "dreams": ["lamps"]},
        ]
    },
)
