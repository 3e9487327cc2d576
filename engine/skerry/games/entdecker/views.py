"""Views of a state, and random states that fit a view."""

from collections import Counter
from random import Random

from skerry.games.entdecker.state import Hut, Secrets, State, View
from skerry.games.entdecker.types import BAG
from skerry.values import replace


def view(state: State, seat: int | None) -> State:
    """Hide the secrets from a seat, but for the tokens that it has seen."""
    known = tuple([hut for hut in state.secrets.huts if seat in state.paths[hut.path].seen_by])
    return replace(state, secrets=Secrets(), view=View(spectator=seat is None, seat=seat, huts=known))


def unseen_tokens(view: State) -> list[int]:
    """Return the tokens that the view's seat has not seen, from the lowest. Each is in the bag or in a hut."""
    assert view.view
    return list((Counter(BAG) - Counter([hut.value for hut in view.view.huts])).elements())


def sample(view: State, rng: Random) -> State:
    """Return a full state that fits a view. Huts that its seat has not seen get tokens that it has not seen."""
    assert view.view
    tokens = {hut.path: hut.value for hut in view.view.huts}
    unseen = [path.path for path in view.paths if path.stocked and path.value is None and path.path not in tokens]
    tokens.update(zip(unseen, rng.sample(unseen_tokens(view), len(unseen)), strict=True))
    return replace(view, secrets=Secrets(huts=tuple([Hut(path, tokens[path]) for path in sorted(tokens)])), view=None)
