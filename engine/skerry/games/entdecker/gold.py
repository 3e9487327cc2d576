"""Gold: prices, payments and income."""

from typing import Final, Literal

from skerry.errors import Refusal
from skerry.games.entdecker import events as ev
from skerry.games.entdecker.actions import Action, ChooseIncome, Roll, RollWheel
from skerry.games.entdecker.refusals import Code
from skerry.games.entdecker.state import Player, State
from skerry.games.entdecker.types import INCOMES, UnitKind
from skerry.state import Events
from skerry.values import replace

INCOME_BELOW = 4
DIE: tuple[Action, ...] = (*map(Roll, INCOMES), RollWheel())  # ruling: six even faces
BANK: Final = None


def check_price(state: State, price: int, what: Literal["start", "tiles"] | UnitKind) -> None:
    if price > state.player.gold:
        raise Refusal(Code.NOT_ENOUGH_GOLD, what=what, price=price, gold=state.player.gold)


def move(state: State, gold: int, reason: ev.GoldReason, payer: int | None, payee: int | None, events: Events) -> State:
    if not gold:
        return state
    events.append(ev.GoldMoved(gold, reason, payer, payee))
    players = list(state.players)
    if payer is not None:
        players[payer] = _richer(players[payer], -gold)
    if payee is not None:
        players[payee] = _richer(players[payee], gold)
    return replace(state, players=tuple(players))


def income_is_due(state: State, seat: int) -> bool:
    """Return whether a seat rolls. Ruling: it also does after a round of passes, or tolls could freeze the game."""
    return state.players[seat].gold < INCOME_BELOW or state.passes >= len(state.players)


def roll(state: State, action: Roll, events: Events) -> State:
    events.append(ev.IncomeRolled(state.player.seat, action.gold))
    return _pay_income(state, action.gold, events)


def roll_wheel(state: State, action: RollWheel, events: Events) -> State:
    events.append(ev.WheelRolled(state.player.seat))
    return replace(state, phase="choose_income")


def choose_income(state: State, action: ChooseIncome, events: Events) -> State:
    events.append(ev.IncomeChosen(state.player.seat, action.gold))
    return _pay_income(state, action.gold, events)


def _pay_income(state: State, gold: int, events: Events) -> State:
    """Pay the player that much gold, and every other player one more."""
    players = []
    for player in state.players:
        income = gold if player.seat == state.turn else gold + 1
        events.append(ev.GoldMoved(income, "income", BANK, player.seat))
        players.append(_richer(player, income))
    return replace(state, phase="start", players=tuple(players))


def _richer(player: Player, gold: int) -> Player:
    return replace(player, gold=player.gold + gold)
