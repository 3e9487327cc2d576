"""What a seat may see, and what it may guess."""

from random import Random

from skerry.games.islands.state import KnownSlot, Secrets, State, View
from skerry.games.islands.tiles import Pile
from skerry.values import replace


def view(state: State, seat: int | None) -> State:
    """Only the lookout has seen the tiles that lie face down."""
    known = state.secrets.slots if seat == state.lookout else ()
    return replace(state, secrets=Secrets(), view=View(spectator=seat is None, seat=seat, slots=known))


def unseen(view: State, pile: Pile) -> list[str]:
    """The tiles of a pile that the view's seat has not seen."""
    assert view.view
    seen = {view.hand, *view.discards, *[slot.tile for slot in view.slots + view.view.slots]}
    for player in view.players:
        seen.update(player.dreams, [laid.tile for laid in player.island])
    return [tile for tile in view.options.tile_set.piles[pile] if tile not in seen]


def sample(view: State, dice: Random) -> State:
    """A full state behind a view. Face-down tiles that its seat has not seen are drawn from the rest of the pile."""
    assert view.view
    slots = view.view.slots
    if not slots and (face_down := [slot.slot for slot in view.slots if slot.tile is None]):
        assert view.pile
        slots = tuple(map(KnownSlot, face_down, dice.sample(unseen(view, view.pile), len(face_down))))
    return replace(view, secrets=Secrets(slots=slots), view=None)
