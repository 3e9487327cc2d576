"""Scoring a real table, whatever its tiles."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from skerry.errors import Fault, reject
from skerry.games.islands.scoring import Sheet, SheetTile, face_up, score_sheets
from skerry.games.islands.state import DEFAULT_PAIRS, Pairs
from skerry.games.islands.types import SEATS
from skerry.games.islands.words import WORDING, sheet_lines
from skerry.referee.localize import WordsRequest, with_line_words
from skerry.rules import ScorePad
from skerry.scores import Scores


class ScoreSheetRequest(WordsRequest):
    """A real table to score."""

    players: Annotated[tuple[Sheet, ...], Meta(min_length=1, max_length=SEATS[-1], description="By seat.")]
    pairs: Pairs = DEFAULT_PAIRS


def score_table(table: ScoreSheetRequest) -> Scores:
    """Return the final scores. Raise InvalidInput for an impossible island."""
    for seat, sheet in enumerate(table.players):
        reject(_sheet_faults(sheet), under=f"/players/{seat}/island")
    scores = score_sheets(table.players, table.pairs, over=True)
    if table.language is None and table.names is None:
        return scores
    say = WORDING.speaker(table.language, table.names, len(table.players))
    return with_line_words(scores, sheet_lines(say, table.players, table.pairs, scores.lines))


def _sheet_faults(sheet: Sheet) -> Iterator[Fault]:
    cells = set()
    for index, tile in enumerate(sheet.island):
        if (tile.row, tile.column) in cells:
            yield Fault(f"/{index}", f"Column {tile.column} of the {tile.row} row is given twice.")
        cells.add((tile.row, tile.column))
    if (lamps := face_up(sheet).count("lamp")) > 2:
        yield Fault("", f"{lamps} lamps are face up, but a third lamp flips the first two. Mark those as `flipped`.")


_EXAMPLE = (
    Sheet([SheetTile("top", 0, ("palm", "roc", "roc"))], ["rocs"]),
    Sheet([SheetTile("middle", 0, ("lamp", "bandit"))], ["lamps"]),
)
SCORE_PAD = ScorePad(table=ScoreSheetRequest, score=score_table, example=ScoreSheetRequest(_EXAMPLE))
