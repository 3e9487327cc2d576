"""The jungle: paths, scouts, and the tokens in the huts."""

from collections.abc import Sequence

from skerry.games.entdecker import events as ev
from skerry.games.entdecker.actions import StockHut
from skerry.games.entdecker.state import Hut, Path, Scout, Secrets, State
from skerry.games.entdecker.types import BAG, SPACES, PathSpace
from skerry.state import Events
from skerry.values import replace, with_item


def has_room(path: Path, lifted: PathSpace | None) -> bool:
    return len(path.scouts) < SPACES or (lifted is not None and lifted.path == path.path)


def enter(state: State, seat: int, number: int, events: Events) -> State:
    """Put a scout on the lowest free space of a path. On an eye, its player sees the hut's token."""
    path = state.paths[number]
    space = min(set(range(SPACES)).difference([scout.space for scout in path.scouts]))
    events.append(ev.ScoutSent(seat, number, space))
    path = replace(path, scouts=(*path.scouts[:space], Scout(space, seat), *path.scouts[space:]))
    if space in state.options.eye_spaces:
        path = _look(path, seat, events)
    return replace(state, paths=with_item(state.paths, number, path))


def leave(state: State, place: PathSpace) -> State:
    """Take a scout off a path. Ruling: the gap stays until a scout fills it."""
    path = state.paths[place.path]
    path = replace(path, scouts=tuple([scout for scout in path.scouts if scout.space != place.space]))
    return replace(state, paths=with_item(state.paths, place.path, path))


def hut_to_stock(state: State) -> Path | None:
    """Return the path whose empty hut a scout has just reached."""
    for path in state.paths:
        if not path.stocked and path.scouts:
            return path
    return None


def token_outcomes(state: State) -> tuple[Sequence[StockHut], Sequence[int]]:
    drawn = [hut.value for hut in state.secrets.huts]
    left = {value: count - drawn.count(value) for value, count in BAG.items() if count > drawn.count(value)}
    return list(map(StockHut, left)), list(left.values())


def stock(state: State, value: int, events: Events) -> State:
    path = hut_to_stock(state)
    assert path
    events.append(ev.HutStocked(path.path))
    huts = sorted((*state.secrets.huts, Hut(path.path, value)), key=lambda hut: hut.path)
    path = _look(replace(path, stocked=True), path.scouts[0].seat, events)
    secrets = replace(state.secrets, huts=tuple(huts))
    return replace(state, paths=with_item(state.paths, path.path, path), secrets=secrets)


def _look(path: Path, seat: int, events: Events) -> Path:
    events.append(ev.HutSeen(seat, path.path))
    return replace(path, seen_by=tuple(sorted({*path.seen_by, seat})))


def shows_a_secret(before: State, after: State) -> bool:
    """Return whether a seat saw a token for the first time: from an eye, or as the huts were opened."""
    if before.paths is after.paths:
        return False
    return any(
        len(was.seen_by) < (len(after.players) if now.value else len(now.seen_by))
        for was, now in zip(before.paths, after.paths, strict=True)
    )


def leader(path: Path) -> int | None:
    """Return the seat with the most scouts on a path. Among tied seats, it is the one nearest the hut."""
    seats = [scout.seat for scout in path.scouts]
    return max(seats, key=seats.count, default=None)


def open_huts(state: State, events: Events) -> State:
    """Make the tokens public at the end, by moving each from `secrets` to its path."""
    paths = list(state.paths)
    for hut in state.secrets.huts:
        paths[hut.path] = replace(paths[hut.path], value=hut.value)
        events.append(ev.HutOpened(hut.path, hut.value, leader(paths[hut.path])))
    return replace(state, paths=tuple(paths), secrets=Secrets(key=state.secrets.key, draws=state.secrets.draws))
