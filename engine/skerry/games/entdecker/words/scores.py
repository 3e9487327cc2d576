"""The texts that explain points: for islands, huts, score lines and the tie-break."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from skerry.games.entdecker import jungle
from skerry.games.entdecker.events import HutOpened, IslandScored
from skerry.games.entdecker.scoring import UNITS_BY_RANK
from skerry.games.entdecker.state import State
from skerry.games.entdecker.types import UnitKind
from skerry.games.entdecker.words import things
from skerry.scores import Line
from skerry.words import LineWords, Speaker


def island_scored(say: Speaker, event: IslandScored, units: Sequence[tuple[int, UnitKind]]) -> str:
    """Say what an island is worth and who gets what, given the seat and kind of each unit on it."""
    size = say.plural("{n} tile", "{n} tiles", len(event.cells))
    if bonus := event.value - len(event.cells):
        size = say("{tiles}, and {bonus} for waterfalls", tiles=size, bonus=bonus)
    worth = say(
        "The island at {cell} is finished, and worth {points} ({size}).",
        cell=things.cell(event.x, event.y),
        points=say.points(event.value),
        size=size,
    )
    return f"{worth} {shares(say, {award.seat: award.points for award in event.awards}, units)}"


def shares(say: Speaker, points: Mapping[int, int], units: Sequence[tuple[int, UnitKind]]) -> str:
    """Say what each rank on an island scores, from the first down."""
    ranks: dict[tuple[int, ...], list[int]] = {}
    for seat in sorted(points):
        ranks.setdefault(tuple([units.count((seat, kind)) for kind in UNITS_BY_RANK]), []).append(seat)
    sentences: list[str] = []
    above = 0  # the points of the rank above
    for holding, seats in sorted(ranks.items(), reverse=True):
        held = [things.units(say, kind, n) for kind, n in zip(UNITS_BY_RANK, holding, strict=True) if n]
        names = say.all_of(map(say.name, seats))
        facts = {"name": names, "units": say.all_of(held), "points": say.points(points[seats[0]])}
        if len(points) == 1:
            sentence = say("Only {name} is on it, with {units}, and scores {points}.", **facts)
        elif not sentences:
            sentence = say.plural(
                "{name} ranks first, with {units}, and scores {points}.",
                "{name} rank first, each with {units}, and each score {points}.",
                len(seats),
                **facts,
            )
        else:
            sentence = say.plural(
                "{name} ranks next, with {units}, and scores half of {above}: {points}.",
                "{name} rank next, each with {units}, and each score half of {above}: {points}.",
                len(seats),
                above=above,
                **facts,
            )
        sentences.append(sentence)
        above = points[seats[0]]
    return " ".join(sentences)


def hut_opened(say: Speaker, view: State, event: HutOpened) -> str:
    """Say who gets a hut's token, and why. Huts are opened at the end, so the view's paths cannot have changed."""
    facts = {"number": event.path + 1, "points": say.points(event.value)}
    if event.seat is None:
        return say("Hut {number} holds {points}, for nobody: no scout is on its path.", **facts)
    seats = [scout.seat for scout in view.paths[event.path].scouts]
    most = seats.count(event.seat)
    facts |= {"name": say.name(event.seat), "scouts": things.units(say, "scout", most)}
    if level := [say.name(seat) for seat in sorted(set(seats)) if seat != event.seat and seats.count(seat) == most]:
        return say(
            "Hut {number} holds {points}, for {name}: tied with {others} on {scouts}, but nearest the hut.",
            others=say.all_of(level),
            **facts,
        )
    return say("Hut {number} holds {points}, for {name}, who leads on its path with {scouts}.", **facts)


def lines(say: Speaker, view: State, scored: Sequence[Line]) -> list[LineWords]:
    led: dict[int | None, tuple[tuple[int, int | None], ...]] = {}
    for path in view.paths:
        if path.scouts:
            leader = jungle.leader(path)
            led[leader] = (*led.get(leader, ()), (path.path + 1, path.value))
    unnamed, over = say.unnamed, view.phase == "over"
    return [
        _islands(unnamed, line.points > 0)
        if line.kind == "islands"
        else _produce(unnamed, led.get(line.seat, ()), over)
        for line in scored
    ]


@lru_cache(maxsize=64)
def _islands(say: Speaker, any_points: bool) -> LineWords:
    if any_points:
        return LineWords(say("Islands"), say("Added up during the game, as islands were finished"))
    return LineWords(say("Islands"), say("No unit on a finished island"))


@lru_cache(maxsize=1024)
def _produce(say: Speaker, led: tuple[tuple[int, int | None], ...], over: bool) -> LineWords:
    """Word the line for tokens. `led` has the number of each path where the player leads, and its token if public."""
    if over and led:
        huts = say.all_of([say("{value} from hut {number}", value=value, number=number) for number, value in led])
        text = say.plural("{huts}, for leading on its path", "{huts}, for leading on their paths", len(led), huts=huts)
    elif over:
        text = say("Not in the lead on any jungle path")
    elif led:
        text = say.plural(
            "Counted once the map is full; leading on path {numbers}",
            "Counted once the map is full; leading on paths {numbers}",
            len(led),
            numbers=say.all_of([str(number) for number, _ in led]),
        )
    else:
        text = say("Counted once the map is full; not leading on any path")
    return LineWords(say("Hut tokens"), text)


def tie_break(say: Speaker, view: State, seats: Sequence[int]) -> str:
    purses = [say("{name} has {count}", name=say.name(seat), count=view.players[seat].gold) for seat in seats]
    return say("A tie on points goes to whoever has the most gold: {counts}.", counts=say.all_of(purses))
