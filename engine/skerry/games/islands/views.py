"""Views of a state, and random states that fit a view."""

from random import Random

from skerry.games.islands.state import KnownSlot, Secrets, State, View
from skerry.games.islands.tiles import Pile
from skerry.values import replace


def view(state: State, seat: int | None) -> State:
    """Hide the secrets from a seat. Only the lookout has seen the tiles that lie face down."""
    known = state.secrets.slots if seat == state.lookout else ()
    return replace(state, secrets=Secrets(), view=View(spectator=seat is None, seat=seat, slots=known))


def tiles_on_offer(view: State) -> dict[int, str | None]:
    """Return the tile in each slot, or None where it lies face down and the view's seat has not seen it."""
    assert view.view
    return {slot.slot: slot.tile for slot in view.slots + view.view.slots}


def unseen(view: State, pile: Pile) -> list[str]:
    """Return the tiles of a pile that the view's seat has not seen."""
    seen = {view.hand, *view.discards, *tiles_on_offer(view).values()}
    for player in view.players:
        seen.update(player.dreams, [laid.tile for laid in player.island])
    return [tile for tile in view.options.tile_set.piles[pile] if tile not in seen]


def sample(view: State, rng: Random) -> State:
    """Return a full state that fits a view. Face-down tiles that its seat has not seen are drawn from the pile."""
    assert view.view
    slots = view.view.slots
    if not slots and (face_down := [slot.slot for slot in view.slots if slot.tile is None]):
        assert view.pile
        slots = tuple(map(KnownSlot, face_down, rng.sample(unseen(view, view.pile), len(face_down))))
    return replace(view, secrets=Secrets(slots=slots), view=None)
