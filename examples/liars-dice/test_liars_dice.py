import pytest

from liars_dice import Bid, Call, LiarsDice
from skerry import kit

referee = kit.referee(LiarsDice)


def rolled(*cups):
    """A game that begins with these dice."""
    turn = referee.new(len(cups), chance="manual", first_seat=0, options={"dice": len(cups[0])})
    return with_dice(turn, *cups)


def with_dice(turn, *cups):
    for die in (die for cup in cups for die in cup):
        turn = referee.apply(turn.state, next(outcome for outcome in turn.actions if outcome.value == str(die)))
    return turn


def after(turn, *actions):
    for action in actions:
        turn = referee.apply(turn.state, action)
    return turn


def test_a_bid_must_rise():
    turn = after(rolled([1], [2]), Bid(2, 4))
    assert turn.actions == (Call(), Bid(2, 5), Bid(2, 6))


@pytest.mark.parametrize(("bid", "winner"), [(Bid(2, 3), 0), (Bid(1, 4), 1)])
def test_whoever_was_wrong_loses_a_die(bid, winner):
    turn = with_dice(after(rolled([3], [3]), bid, Call()), [6])
    assert turn.scores.winners == (winner,)


def test_a_seat_with_no_dice_is_skipped():
    turn = with_dice(after(rolled([1], [2], [3]), Bid(1, 6), Call()), [4], [5])
    assert (turn.scores.totals, turn.to_move) == ((0, 1, 1), 1)
    assert after(turn, Bid(1, 1), Bid(1, 2)).to_move == 1


def test_a_player_sees_only_their_own_dice():
    assert referee.render(rolled([1, 2], [3, 4]).state, 1, format="text").splitlines()[4:6] == ["? ?", "3 4"]
