"""What a seat may see."""

from skerry.games.entdecker.state import Secrets, State, View
from skerry.values import replace


def view(state: State, seat: int | None) -> State:
    """A player remembers each token that they have seen."""
    known = tuple([hut for hut in state.secrets.huts if seat in state.paths[hut.path].seen_by])
    return replace(state, secrets=Secrets(), view=View(spectator=seat is None, seat=seat, huts=known))
