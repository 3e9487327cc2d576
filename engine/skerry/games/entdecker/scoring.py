"""Scoring islands and the huts' tokens, which score lines call `produce`."""

from collections.abc import Sequence
from functools import lru_cache

from skerry.games.entdecker import jungle
from skerry.games.entdecker.board import Island, Unit
from skerry.games.entdecker.state import Path, Player, State
from skerry.games.entdecker.types import UnitKind
from skerry.scores import Line, Scores, add_up

UNITS_BY_RANK: tuple[UnitKind, ...] = ("settlement", "fort", "scout")


def island_value(island: Island) -> int:
    return len(island.cells) + island.bonus


def island_points(value: int, units: Sequence[Unit]) -> dict[int, int]:
    """Return each seat's points: the value for the first rank, and for each next rank half as much, rounded up."""
    kinds: dict[int, list[UnitKind]] = {}
    for unit in units:
        kinds.setdefault(unit.seat, []).append(unit.kind)
    holdings = {seat: tuple(map(held.count, UNITS_BY_RANK)) for seat, held in kinds.items()}
    worth = {}
    for holding in sorted(set(holdings.values()), reverse=True):
        worth[holding] = value
        value = (value + 1) // 2
    return {seat: worth[holding] for seat, holding in holdings.items()}


def score(state: State) -> Scores:
    """Score a state. Tokens count only at the end, and gold breaks a tie."""
    return _scores(state.players, state.paths if state.phase == "over" else None)


@lru_cache(maxsize=16)  # most moves change no player
def _scores(players: tuple[Player, ...], final_paths: tuple[Path, ...] | None) -> Scores:
    produce = [0] * len(players)
    for path in final_paths or ():
        if path.value and (seat := jungle.leader(path)) is not None:
            produce[seat] += path.value
    lines: list[Line] = []
    for player in players:
        lines += Line(player.seat, "islands", player.points), Line(player.seat, "produce", produce[player.seat])
    return add_up(lines, [player.gold for player in players], over=final_paths is not None)
