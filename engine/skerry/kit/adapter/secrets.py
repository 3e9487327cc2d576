"""A state's secrets: handing them to a dealer and taking them back, views, and random states that fit a view."""

from collections.abc import Iterable
from random import Random
from typing import Any
from zlib import crc32

from skerry.kit.adapter.state import Deal, DealtCard, Secrets, State, View
from skerry.kit.dealer import Dealer, Pack
from skerry.kit.events import Known
from skerry.types import MAX_INT
from skerry.values import replace
from skerry.writing import encode


def dealer_of(state: State, viewer: int | None = None) -> Dealer:
    """Return a dealer who knows what a state or a view holds, and lets a game look at what the viewer has seen."""
    dealer = Dealer(range(len(state.players)))
    dealer.viewer, dealer.disclosures, dealer.dealt = viewer, state.kit.disclosures, state.kit.dealt
    if state.kit.deals:
        dealer.values = {known.id: known.value for known in (state.view or state.secrets).values}
    for deal in state.kit.deals:
        dealer.packs.append(Pack(deal.cards, tuple([card.id for card in deal.dealt])))
        for card in deal.dealt:
            dealer.seen_by[card.id] = card.seen_by
            if card.value is not None:
                dealer.revealed.add(card.id)
                dealer.values[card.id] = card.value
    return dealer


def deals_of(dealer: Dealer, held: set[int]) -> tuple[Deal[Any], ...]:
    """Return the dealer's deals of which some secret is still held."""
    face_up = {id: dealer.values[id] for id in dealer.revealed}
    return tuple(
        Deal(cards, tuple([DealtCard(id, dealer.seen_by[id], face_up.get(id)) for id in ids]))
        for cards, ids in dealer.packs
        if not held.isdisjoint(ids)
    )


def face_down(dealer: Dealer, deals: Iterable[Deal[Any]]) -> tuple[Known[Any], ...]:
    """Return the values of the secrets in some deals that have not been revealed."""
    return tuple(Known(card.id, dealer.values[card.id]) for deal in deals for card in deal.dealt if card.value is None)


def seen_face_down(state: State, seat: int | None) -> list[int]:
    """Return the ids of the secrets that a seat has seen, and that have not been revealed."""
    return [card.id for deal in state.kit.deals for card in deal.dealt if seat in card.seen_by and card.value is None]


def view(state: State, seat: int | None) -> State:
    seen = set(seen_face_down(state, seat))
    values = tuple([known for known in state.secrets.values if known.id in seen])
    block: View[Any] = View(spectator=seat is None, seat=seat, values=values, checksum=checksum(values))
    return replace(state, secrets=Secrets(), view=block)


def checksum(values: tuple[Known[Any], ...]) -> int | None:
    """Return the checksum of face-down values. The state's own leaves them out, as every view has that one."""
    return crc32(encode(values)) & MAX_INT if values else None


def are_intact(state: State) -> bool:
    block = state.view or state.secrets
    return block.checksum == checksum(block.values)


def unknowns(dealer: Dealer) -> list[tuple[list[int], list[Any]]]:
    """Return, for each deal, the secrets whose values a view's dealer lacks, and the cards that they may be."""
    found = []
    for cards, ids in dealer.packs:
        left = list(cards)
        for id in ids:
            if id in dealer.values:
                left.remove(dealer.values[id])
        if unknown := [id for id in ids if id not in dealer.values]:
            found.append((unknown, left))
    return found


def guess(unknown: list[tuple[list[int], list[Any]]], rng: Random) -> dict[int, Any]:
    """Return a value for each of the `unknowns`, with every way to deal them as likely as any other."""
    return {id: card for ids, left in unknown for id, card in zip(ids, rng.sample(left, len(ids)), strict=True)}


def sample(view: State, rng: Random) -> State:
    dealer = dealer_of(view)
    dealer.values |= guess(unknowns(dealer), rng)
    values = face_down(dealer, view.kit.deals)
    return replace(view, view=None, secrets=Secrets(values=values, checksum=checksum(values)))
