"""The checks for defects that all games share. A defect is what shows that no game could have reached a state."""

from collections.abc import Callable, Iterator
from typing import Any, Literal

from skerry.errors import Fault
from skerry.rules import Rules, S
from skerry.state import GameState

MAX_COUNTER = 1_000_000

SharedDefect = Literal["counter_too_high", "no_such_seat", "out_of_order", "phase_contradicted", "secrets_contradicted"]


def make_defect(name: str, pointer: str, detail: str) -> Fault:
    """Build a defect. Each game aliases this as `defect`, with a type that lets mypy check its defects' names."""
    return Fault(pointer, detail, name)


defect: Callable[[SharedDefect, str, str], Fault] = make_defect


def too_high(pointer: str) -> Fault:
    return defect("counter_too_high", pointer, f"No game counts above {MAX_COUNTER:,}.")


def no_such_seat(pointer: str, seat: int, state: GameState) -> Fault:
    return defect("no_such_seat", pointer, f"A game of {len(state.players)} players has no seat {seat}.")


def phase_fields(state: Any, optional: tuple[str, ...], needed: tuple[str, ...]) -> Iterator[Fault]:
    """Check that, of the `optional` fields, the state has exactly the `needed` ones."""
    for name in optional:
        if (getattr(state, name) is None) == (name in needed):
            verb = "needs" if name in needed else "has no"
            yield defect("phase_contradicted", f"/{name}", f"The phase {state.phase} {verb} `{name}`.")


def defects_of(rules: Rules[S, Any, Any], state: S) -> list[Fault]:
    """Run the checks in order, and return what the first failing one finds. Pointers are relative to the state."""
    for check in (_seat_defects, _chance_defects, *rules.defects):
        if found := list(check(state)):
            return found
    if state.chance == "seeded" and rules.mover(state) == "chance":
        return [defect("phase_contradicted", "/chance", "This table waits for chance, which a seeded game never does.")]
    return list(_resignation_defects(state, rules.mover(state) == "over")) if state.resigned else []


def _seat_defects(state: GameState) -> Iterator[Fault]:
    for seat, player in enumerate(state.players):
        if player.seat != seat:
            yield defect("out_of_order", f"/players/{seat}/seat", f"Players are listed by seat, so this is {seat}.")
    if view := state.view:
        if view.spectator != (view.seat is None):
            yield defect("no_such_seat", "/view/seat", "A player's view has a seat, and a spectator's has none.")
        elif view.seat is not None and view.seat >= len(state.players):
            yield no_such_seat("/view/seat", view.seat, state)


def _chance_defects(state: GameState) -> Iterator[Fault]:
    secrets = state.secrets
    if state.ply > MAX_COUNTER:
        yield too_high("/ply")
    if (secrets.draws or 0) > MAX_COUNTER:
        yield too_high("/secrets/draws")
    if state.view:
        if secrets != type(secrets)():
            yield defect("secrets_contradicted", "/secrets", "A view has no secrets.")
        return
    seeded = state.chance == "seeded"
    for name, value in (("key", secrets.key), ("draws", secrets.draws)):
        if (value is None) == seeded:
            detail = f"A seeded game needs its `{name}`." if seeded else f"A manual game has no `{name}`."
            yield defect("secrets_contradicted", f"/secrets/{name}", detail)


def _resignation_defects(state: GameState, played_out: bool) -> Iterator[Fault]:
    seats, last_ply = set(), -1
    for index, resignation in enumerate(state.resigned):
        if resignation.seat >= len(state.players):
            yield no_such_seat(f"/resigned/{index}/seat", resignation.seat, state)
        elif resignation.seat in seats:
            yield defect("out_of_order", f"/resigned/{index}/seat", "A seat resigns once.")
        if not last_ply < resignation.ply < state.ply:
            yield defect(
                "out_of_order", f"/resigned/{index}/ply", "Each has a higher `ply`, and the state's is higher still."
            )
        seats.add(resignation.seat)
        last_ply = resignation.ply
    staying, came_last = len(state.players) - len(state.resigned), last_ply == state.ply - 1
    if staying < 1 or (staying == 1 and not came_last):
        yield defect("phase_contradicted", "/resigned", "The game ends as soon as one seat is left.")
    elif played_out and came_last:
        yield defect("phase_contradicted", "/resigned", "Nobody resigns from a game that is over.")
