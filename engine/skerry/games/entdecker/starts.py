"""Where a voyage may start, what that costs, and the tiles bought for it."""

from collections.abc import Sequence
from functools import cache, lru_cache

from skerry.errors import Refusal
from skerry.games.entdecker import events as ev
from skerry.games.entdecker import gold, stacks, turns
from skerry.games.entdecker.actions import Buy, Pass, Start
from skerry.games.entdecker.board import MAX_PAYMENT, Board, Payment, rim_fee
from skerry.games.entdecker.gold import BANK
from skerry.games.entdecker.refusals import Code
from skerry.games.entdecker.state import State, Voyage
from skerry.games.entdecker.types import MAX_BOUGHT, TILE_PRICES, Cell
from skerry.state import Events
from skerry.values import replace

_BUYS = {source: [Buy(source, count + 1) for count in range(MAX_BOUGHT)] for source in TILE_PRICES}


def cheapest_tile(state: State) -> int:
    return TILE_PRICES["hidden" if stacks.any_hidden(state) else "open"]


def legal_starts(state: State) -> list[Start]:
    """List the starts that leave gold for one tile: rim spaces first, then laid tiles by their payment."""
    player = state.player
    return list(_starts(state.board, player.seat, len(state.players), player.gold - cheapest_tile(state)))


@lru_cache(maxsize=16)  # checking the chosen start reuses the search that listed it
def _starts(board: Board, seat: int, players: int, budget: int) -> list[Start]:
    starts = [_from_rim(x, y, fee, players) for x, y, fee in board.open_rim() if fee <= budget]
    for (fee, tolls), cells in board.routes(seat, players, budget):
        starts += [Start(cell.x, cell.y, fee, tolls) for cell in cells]
    return starts


@cache
def _from_rim(x: int, y: int, fee: int, players: int) -> Start:
    return Start(x, y, fee, (0,) * players)


def payments(state: State, x: int, y: int, budget: int = MAX_PAYMENT) -> list[Payment]:
    """Return the payments on offer for a start there. Ruling: nobody pays for a detour, so each is Pareto-minimal."""
    if (fee := rim_fee(x, y)) is not None:
        return [Payment(fee, (0,) * len(state.players))]
    start, routes = Cell(x, y), state.board.routes(state.player.seat, len(state.players), budget)
    return [payment for payment, cells in routes if start in cells]


def check_start(state: State, action: Start) -> Start:
    if action in legal_starts(state):
        return action
    if not state.board.targets(action.x, action.y):
        raise Refusal(Code.NOT_A_START, x=action.x, y=action.y)
    if (action.fee, action.tolls) not in payments(state, action.x, action.y, budget=action.price):
        action = _cheapest_start(state, action)
    gold.check_price(state, action.price + cheapest_tile(state), "start")
    return action


def _cheapest_start(state: State, action: Start) -> Start:
    """Fill in the cheapest payment for a start that names none. Refuse one that names a payment not on offer."""
    x, y = action.x, action.y
    if not (offered := payments(state, x, y)):
        raise Refusal(Code.NO_ROUTE, x=x, y=y)
    if action.fee is not None:
        raise Refusal(Code.NO_SUCH_PAYMENT, x=x, y=y, offered=tuple(offered))
    return Start(x, y, *min(offered, key=lambda offer: (offer.fee + sum(offer.tolls), sum(offer.tolls), offer.tolls)))


def start(state: State, action: Start, events: Events) -> State:
    seat = state.player.seat
    events.append(ev.VoyageStarted(seat, action.x, action.y))
    state = gold.move(state, action.fee or 0, "fee", seat, BANK, events)
    for owner, toll in enumerate(action.tolls or ()):
        state = gold.move(state, toll, "toll", seat, owner, events)
    return replace(state, phase="buy", passes=0, voyage=Voyage(x=action.x, y=action.y, paid=0, drawn=False, laid=False))


def check_pass(state: State, action: Pass) -> Pass:
    if legal_starts(state):
        raise Refusal(Code.MUST_SAIL)
    return action


def pass_turn(state: State, action: Pass, events: Events) -> State:
    events.append(ev.TurnPassed(state.player.seat))
    return turns.end_turn(replace(state, passes=state.passes + 1), events)


def legal_buys(state: State) -> Sequence[Buy]:
    """List the purchases. Open tiles come first: they always fit, so always playing the first action ends the game."""
    purse = state.player.gold
    hidden = _BUYS["hidden"][: purse // TILE_PRICES["hidden"]] if stacks.any_hidden(state) else []
    return _BUYS["open"][: purse // TILE_PRICES["open"]] + hidden


def check_buy(state: State, action: Buy) -> Buy:
    gold.check_price(state, action.count * TILE_PRICES[action.source], "tiles")
    if action.source == "hidden" and not stacks.any_hidden(state):
        raise Refusal(Code.STACK_EMPTY)
    return action


def buy(state: State, action: Buy, events: Events) -> State:
    seat = state.player.seat
    events.append(ev.TilesBought(seat, action.source, action.count))
    state = gold.move(state, action.count * TILE_PRICES[action.source], "tiles", seat, BANK, events)
    return replace(state, phase="sail", voyage=replace(state.ship, source=action.source, paid=action.count))
