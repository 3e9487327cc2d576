"""The labels of starts. A list may hold a hundred, most of them the same as last turn, so they are cached."""

from collections.abc import Sequence
from functools import lru_cache

from skerry.games.entdecker.actions import Start
from skerry.games.entdecker.board import rim_fee
from skerry.games.entdecker.types import TOLL
from skerry.games.entdecker.words import things
from skerry.values import replace
from skerry.words import Label, Speaker


def labels(say: Speaker, starts: Sequence[Start]) -> list[Label]:
    """Label starts. Of several routes to one cell, the cheapest has the plain command, and the others add a number."""
    unnamed = say.unnamed
    listed = [_label(say if any(start.tolls or ()) else unnamed, start) for start in starts]
    if len({label.command for label in listed}) < len(listed):
        routes: dict[str, int] = {}
        for index in sorted(range(len(listed)), key=lambda index: (listed[index].price, -(starts[index].fee or 0))):
            command = listed[index].command
            routes[command] = number = routes.get(command, 0) + 1
            if number > 1:
                listed[index] = replace(listed[index], command=f"{command} route {number}")
    return listed


@lru_cache(maxsize=4096)
def _label(say: Speaker, start: Start) -> Label:
    fee, tolls, price, note = start.fee or 0, start.tolls or (), start.price, None
    cost = say("for {gold}", gold=things.gold(say, price)) if price else say("for free")
    if any(tolls):
        cost = say("{cost} ({shares})", cost=cost, shares=things.payment(say, fee, tolls))
        note = say(
            "The ship sails here from the rim, and pays {gold} for each rival fort or settlement on its way.",
            gold=things.gold(say, TOLL),
        )
    if rim_fee(start.x, start.y) is None:
        cell = things.cell(start.x, start.y)
        command, group = f"start {cell.lower()}", say("From a tile, {cost}", cost=cost)
        if fee and not note:
            note = say("The ship sails here from the rim, and pays the fee of that part of the rim.")
    else:
        cell, side = things.rim_neighbour(start.x, start.y)
        command, group = f"start {cell.lower()} {side}", say("From the rim, {cost}", cost=cost)
    text = say("Start from {place} {cost}", place=things.place(say, start.x, start.y), cost=cost)
    return Label(text, command, note, group, cell, price)
