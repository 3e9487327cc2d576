"""What a seat may see, and what it may guess."""

from collections import Counter
from random import Random

from skerry.games.entdecker.state import Hut, Secrets, State, View
from skerry.games.entdecker.types import BAG
from skerry.values import replace


def view(state: State, seat: int | None) -> State:
    """A player remembers each token that they have seen."""
    known = tuple([hut for hut in state.secrets.huts if seat in state.paths[hut.path].seen_by])
    return replace(state, secrets=Secrets(), view=View(spectator=seat is None, seat=seat, huts=known))


def unseen_tokens(view: State) -> list[int]:
    """The tokens that, for all a view's seat knows, may be in the bag or in a hut that it has not seen."""
    assert view.view
    return list((Counter(BAG) - Counter([hut.value for hut in view.view.huts])).elements())


def sample(view: State, dice: Random) -> State:
    """A full state behind a view. Huts that its seat has not seen are stocked from the tokens that it has not seen."""
    assert view.view
    tokens = {hut.path: hut.value for hut in view.view.huts}
    unseen = [path.path for path in view.paths if path.stocked and path.value is None and path.path not in tokens]
    tokens.update(zip(unseen, dice.sample(unseen_tokens(view), len(unseen)), strict=True))
    return replace(view, secrets=Secrets(huts=tuple([Hut(path, tokens[path]) for path in sorted(tokens)])), view=None)
