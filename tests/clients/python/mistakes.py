"""Never run. Strict mypy fails unless it finds each mistake that is marked, and no other."""

from typing import Literal, assert_type

import skerry_client as client
from pydantic import TypeAdapter


def narrowing(action: client.EntdeckerAction, event: client.EntdeckerEvent) -> None:
    if action.type == "buy":
        assert_type(action.source, Literal["hidden", "open"])
    if event.type == "island_scored":
        assert_type(event.awards[0].points, int)
    match event:
        case client.EntdeckerHutOpenedEvent(seat=seat):
            assert_type(seat, int | None)
    print(action.stack)  # type: ignore[union-attr]
    if action.type == "pass":
        print(action.stack)  # type: ignore[attr-defined]


def stored(data: dict[str, object]) -> list[client.IslandsEvent]:
    return [TypeAdapter(client.IslandsEvent).validate_python(data)]


def sealed(skerry: client.Skerry, turn: client.EntdeckerSealedTurn) -> None:
    assert_type(skerry.entdecker.sealed.wait_for_change(turn), client.EntdeckerSealedTurn)
    skerry.islands.sealed.wait_for_change(turn)  # type: ignore[arg-type]


def calls(skerry: client.Skerry, other: client.EntdeckerState) -> None:
    skerry.islands.score(other)  # type: ignore[arg-type]
    skerry.islands.new(2, chance="loaded")  # type: ignore[arg-type]
    client.IslandsChoosePileAction(pile="left")  # type: ignore[arg-type]
    client.IslandsTakeAction()  # type: ignore[call-arg]
