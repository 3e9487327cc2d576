"""The checks of a caller's state: Skerry's bookkeeping, the author's own defects, and that the game can go on."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from msgspec import UNSET

from skerry.defects import MAX_COUNTER, defect, make_defect, no_such_seat, too_high
from skerry.errors import Fault
from skerry.kit.adapter import secrets
from skerry.kit.adapter.state import State
from skerry.kit.adapter.table import RULES_CONTRADICTED, Guard, Table
from skerry.kit.errors import Misuse
from skerry.kit.limits import MAX_STATE


def checks(table: Table) -> list[Callable[[State], Iterable[Fault]]]:
    return [partial(check, table) for check in (_stage, _size, _deals, _values, _own, _goes_on)]


def _stage(table: Table, state: State) -> Iterator[Fault]:
    if state.turn >= len(state.players):
        yield no_such_seat("/turn", state.turn, state)
    if state.kit.disclosures > MAX_COUNTER:
        yield too_high("/kit/disclosures")
    if state.kit.dealt > MAX_COUNTER:
        yield too_high("/kit/dealt")
    if state.kit.stage != "chance" and (state.kit.pending is not None or state.secrets.outcomes):
        yield defect("phase_contradicted", "/kit/stage", "Only at `chance` is a move under way.")
    for name, value in table.fields(state).items():
        if name not in ("turn", "options") and (value is UNSET) == state.has_started:
            detail = "This is missing." if state.has_started else "The game has not been set up yet."
            yield defect("phase_contradicted", f"/{name}", detail)


def _size(table: Table, state: State) -> Iterator[Fault]:
    try:
        table.check_size(table.packed(state), state.kit.deals)
    except Misuse:
        yield make_defect(RULES_CONTRADICTED, "", f"A game's fields have {MAX_STATE // 1024} KiB of JSON at most.")


def _deals(table: Table, state: State) -> Iterator[Fault]:
    cards = [card for deal in state.kit.deals for card in deal.dealt]
    ids = {card.id for card in cards}
    held = table.runner.secrets_held(table.fields(state)) if state.has_started else set()
    if len(ids) < len(cards) or not held <= ids or any(id >= state.kit.dealt for id in ids):
        yield defect("secrets_contradicted", "/kit/deals", "Each secret in a field was dealt, and only once.")
    if ids and not (state.has_started and table.definition.fields_with_secrets):
        yield defect("secrets_contradicted", "/kit/deals", "Nothing has been dealt.")
    for seat in {seat for card in cards for seat in card.seen_by if seat >= len(state.players)}:
        yield no_such_seat("/kit/deals", seat, state)


def _values(table: Table, state: State) -> Iterator[Fault]:
    """Check that the state has just the values that it should, and that they can have come from their deals."""
    if state.view:
        pointer, given, due = "/view/values", state.view.values, secrets.seen_face_down(state, state.view.seat)
    else:
        pointer, given = "/secrets/values", state.secrets.values
        due = [card.id for deal in state.kit.deals for card in deal.dealt if card.value is None]
    if [known.id for known in given] != due:
        yield defect("secrets_contradicted", pointer, "These are not the secrets that lie face down in `deals`.")
        return
    dealer = secrets.dealer_of(state)
    for index, (cards, ids) in enumerate(dealer.packs):
        if len(ids) > len(cards) or Counter(dealer.values[id] for id in ids if id in dealer.values) - Counter(cards):
            yield defect("secrets_contradicted", f"/kit/deals/{index}", "Its secrets cannot come from its cards.")


def _own(table: Table, state: State) -> list[Fault]:
    if not state.has_started:
        return []
    with Guard(table, state):
        found = table.open(state).defects() or ()
        return [make_defect(RULES_CONTRADICTED, "", str(one)) for one in ([found] if isinstance(found, str) else found)]


def _goes_on(table: Table, state: State) -> Iterator[Fault]:
    """Check that the game can give its points, and its actions or outcomes. If it fails to, the Guard raises."""
    table.score(state)
    stage, pending = state.kit.stage, state.kit.pending
    if state.has_started and (not state.view or state.view.seat == state.turn):
        actions = table.actions(state)
        if bool(actions) == (stage == "over"):
            yield defect("phase_contradicted", "/kit/stage", "A game is over when it has no actions, and only then.")
        elif pending is not None and pending not in actions:
            yield defect("phase_contradicted", "/kit/pending", "This action is not among the game's.")
        elif pending is not None and not state.view:
            table.outcomes(state)
    elif stage == "chance" and not state.view:
        table.outcomes(state)
