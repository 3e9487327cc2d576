"""What a seat may see."""

from skerry.games.islands.state import Secrets, State, View
from skerry.values import replace


def view(state: State, seat: int | None) -> State:
    """Only the lookout has seen the tiles that lie face down."""
    known = state.secrets.slots if seat == state.lookout else ()
    return replace(state, secrets=Secrets(), view=View(spectator=seat is None, seat=seat, slots=known))
